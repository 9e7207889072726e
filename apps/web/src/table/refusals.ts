import { t } from '@lingui/core/macro';
import type { OutboxRefusal } from '@oscurilandia/client';
import { MAX_NAME_LENGTH, MAX_SEATS } from '@oscurilandia/core/room';
import type { Dismissal, HttpRefusal } from '@oscurilandia/protocol';

type Code = HttpRefusal['error'] | Dismissal | OutboxRefusal;

const refusals = (): Record<Code, string> => ({
  'bad-name': t`A name needs 1 to ${{ most: MAX_NAME_LENGTH }} characters that can be seen.`,
  'rude-name': t`This room does not take that name. Choose another.`,
  'name-fixed': t`Only the host can change your name here.`,
  'name-not-suggested': t`This room takes only suggested names.`,
  'reactions-off': t`The host has switched reactions off.`,
  'bad-claim': t`That link to a seat is wrong, used or expired. Ask for a new one.`,
  moved: t`Your seat has moved to another device.`,
  'room-full': t`This room is full: it seats ${{ seats: MAX_SEATS }}.`,
  'room-locked': t`The host has locked this room.`,
  'room-not-found': t`There is no room with that code. It may be mistyped, or the room may have expired.`,
  removed: t`The host removed you from this room. They can let you back in.`,
  left: t`You have left the room.`,
  'not-yet': t`Not yet! Wait for the start.`,
  'not-your-turn': t`It is not your turn.`,
  'round-over': t`Too late: the round is over.`,
  'stale-deal': t`Too late: that was for the last board.`,
  'bad-command': t`That move is not possible.`,
  'bad-options': t`Those settings are not possible.`,
  'unknown-game': t`This server does not have that game.`,
  'unknown-player': t`That player is no longer here.`,
  'not-host': t`Only the host can do that.`,
  'not-seated': t`You are watching. Take a seat to play.`,
  'not-playing': t`You are sitting this match out.`,
  'not-enough-players': t`This game needs more players. Invite a friend or add a bot.`,
  'match-running': t`That has to wait until the match is over.`,
  'no-match': t`No match is being played.`,
  'archive-full': t`This room has played all the matches it can keep. Create a new one.`,
  paused: t`The host has paused the match.`,
  'rate-limited': t`Too fast! Wait a moment.`,
  unavailable: t`The server is not answering. Try again in a moment.`,
  'internal-error': t`Something went wrong on the server. Nothing was changed.`,
  'bad-handshake': t`That link is not valid.`,
  'too-many-spectators': t`This room has all the spectators it can hold.`,
  'too-many-tabs': t`You have this room open in too many tabs. Close one.`,
  'room-damaged': t`What the server kept of this room is damaged. Create a new one, or ask for a backup to be restored.`,
  'newer-format': t`This room was saved by a newer version of the game.`,
  'bad-request': t`The server did not accept that request.`,
  'not-found': t`The room no longer keeps that.`,
  'server-full': t`This server has no space for more rooms.`,
  expired: t`Not sent: you are offline.`,
  unanswered: t`The connection dropped. If that arrived, it counts once.`,
  'too-large': t`That is too long to send.`,
});

/** The refusals that are not one game's own. */
export function wordRefusal(code: string): string {
  const words: Partial<Record<string, string>> = refusals();
  return words[code] ?? refusals()['bad-command'];
}
