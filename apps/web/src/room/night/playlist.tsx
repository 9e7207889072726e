import { plural, t } from '@lingui/core/macro';
import { isSetUpFor } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { isBigScreen } from '../../browser/big-screen.ts';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { isHost, type RoomProps } from '../session.ts';
import { nameOf, setUp } from './offers.ts';
import { PlaylistEditor } from './playlist-editor.tsx';
import './playlist.css';

/** The night's matches. A player's tap is a vote. So is the host's, except in the lobby, where it sets the match up. */
export function Playlist({ session, state }: RoomProps): VNode {
  const { playlist, you, phase } = state;
  const chooses = isHost(state) && phase === 'lobby';
  const next = playlist.find((item) => phase === 'lobby' && !item.isPlayed && isSetUpFor(item, state));
  const hasChoice = playlist.filter((item) => !item.isPlayed).length > 1;
  const isVoting = hasChoice && you !== null && !chooses;
  return (
    <div class="playlist">
      <h3>
        {isVoting
          ? t`Vote for what is next`
          : hasChoice && isBigScreen.value
            ? t`Vote on your phone for what is next`
            : t`Tonight’s playlist`}
      </h3>
      <ol>
        {playlist.map((item, index) => {
          const isMine = you !== null && item.votes.includes(you);
          return (
            <li key={index}>
              <button
                type="button"
                class="button"
                data-size="small"
                data-tone={item === next ? 'primary' : 'plain'}
                aria-current={item === next}
                aria-pressed={isVoting ? isMine : undefined}
                disabled={item.isPlayed || !(chooses || isVoting)}
                data-played={item.isPlayed || undefined}
                onClick={() => session.send(chooses ? setUp(item) : { type: 'vote', item: isMine ? null : index })}
              >
                {item.isPlayed && <Icon name="check" label={t`played`} />}
                {item === next && <Icon name="play" />}
                {nameOf(item)}
                {item.votes.length > 0 && (
                  <span
                    class="tag"
                    role="img"
                    aria-label={plural({ count: item.votes.length }, { one: '# vote', other: '# votes' })}
                  >
                    {item.votes.length}
                  </span>
                )}
              </button>
            </li>
          );
        })}
        {chooses && (
          <li>
            <DialogButton title={t`Edit the playlist`} icon="edit">
              <PlaylistEditor session={session} state={state} />
            </DialogButton>
          </li>
        )}
      </ol>
    </div>
  );
}
