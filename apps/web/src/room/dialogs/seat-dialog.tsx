import { plural, t } from '@lingui/core/macro';
import { isClass, type PlayerView, type RoomCommandInput } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hidesCode } from '../../browser/route.ts';
import { listingOf } from '../../games/catalog.ts';
import { playerName, suggestName } from '../../shell/identity.ts';
import { wordRefusal } from '../../table/refusals.ts';
import { Crest, teamName } from '../../table/teams.tsx';
import { Button } from '../../ui/button.tsx';
import { Choice, Switch } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { LevelChoice } from '../menu/add-bot.tsx';
import { HandoverButton } from '../menu/handover-button.tsx';
import { isHost, type RoomProps } from '../session.ts';
import { RealNameForm } from './real-name.tsx';
import { canBeRemoved } from './removal.ts';

export function SeatDialog({
  session,
  state,
  player,
  onClose,
}: RoomProps & { player: PlayerView; onClose(): void }): VNode {
  const [name, setName] = useState(player.name);
  const isOwn = player.id === state.you;
  const isFixed = !isHost(state) && (state.house.freezeNames || player.isNameFixed === true);
  const isSuggested = !isHost(state) && state.house.names === 'suggested';
  const isPupil = isClass(state.house) && !player.bot && player.id !== state.host;
  const isStandIn = state.teacher !== null && state.teacher !== state.you;
  const mayEditRealName = state.you !== null && (isOwn || !isStandIn) && !hidesCode.value;
  const hasRealName = mayEditRealName && (isPupil || player.realName !== undefined);
  const places = listingOf(state.game)?.seats.max ?? 0;
  const sendAndClose = async (command: RoomCommandInput): Promise<boolean> => {
    const { ok } = await session.send(command);
    if (ok) onClose();
    return ok;
  };
  const rename = async (event: Event): Promise<void> => {
    event.preventDefault();
    if ((await sendAndClose({ type: 'rename', player: player.id, name })) && isOwn) playerName.value = name;
  };
  return (
    <Dialog title={player.name} onClose={onClose}>
      {isFixed ? (
        <p>{wordRefusal('name-fixed')}</p>
      ) : (
        <form class="field-row" onSubmit={rename}>
          <label class="field">
            {t`Name`}
            <input
              type="text"
              dir="auto"
              readOnly={isSuggested}
              value={name}
              onInput={({ currentTarget }) => setName(currentTarget.value)}
            />
          </label>
          {isSuggested && <Button icon="dice" label={t`Suggest another name`} onClick={() => setName(suggestName())} />}
          <Button type="submit">{t`Rename`}</Button>
        </form>
      )}
      {hasRealName && <RealNameForm session={session} player={player} onSaved={onClose} />}
      {player.bot && (
        <LevelChoice
          level={player.bot}
          onChange={(level) => session.send({ type: 'botLevel', player: player.id, level })}
        />
      )}
      {player.team !== null && (isHost(state) || !isPupil) && (
        <Choice
          label={t`Team`}
          value={player.team}
          options={[...Array(state.teams).keys()]}
          onChange={(team) => session.send({ type: 'setTeam', player: player.id, team })}
          show={(team) => (
            <>
              <Crest team={team} isNamedBeside /> {teamName(team)}
            </>
          )}
        />
      )}
      <Switch
        label={t`Plays the next match`}
        isOn={player.connected ? player.playsNext : !player.sitsOut}
        onChange={(plays) => session.send({ type: 'pick', player: player.id, plays })}
      />
      {state.players.length > places && (
        <p class="quiet">{t`This game has ${plural(places, { one: '# place', other: '# places' })}. The host chooses who gets them.`}</p>
      )}
      {isHost(state) && !isOwn && (
        <div class="row">
          {!player.bot && !isStandIn && <HandoverButton session={session} state={state} player={player.id} />}
          {!player.bot && (
            <Button size="small" icon="crown" onClick={() => sendAndClose({ type: 'makeHost', player: player.id })}>
              {t`Make host`}
            </Button>
          )}
          {canBeRemoved(player, state) && (
            <Button
              size="small"
              tone="danger"
              icon="exit"
              onClick={() => sendAndClose({ type: 'remove', player: player.id })}
            >
              {t`Remove from the room`}
            </Button>
          )}
        </div>
      )}
    </Dialog>
  );
}
