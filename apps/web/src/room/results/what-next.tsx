import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { namesOf } from '../../shell/result-wording.ts';
import type { GameUi } from '../../table/game-ui.ts';
import { Button } from '../../ui/button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { StartButton } from '../lobby/start-button.tsx';
import { favouriteOf, isNightOver, nameOf, setUp } from '../night/offers.ts';
import { isHost, type RoomProps } from '../session.ts';

const NewNightButton = lazy(async () => (await import('../dialogs/new-night.tsx')).NewNightButton);
const Playlist = lazy(async () => (await import('../night/playlist.tsx')).Playlist);

/** Under a result: who else has come, the vote, and the host's way on. */
export function WhatNext({ session, state, ui }: RoomProps & { ui: GameUi }): VNode {
  const favourite = favouriteOf(state);
  const newcomers = state.players.filter(({ rank, playsNext }) => rank === null && playsNext);
  return (
    <>
      {(favourite || newcomers.length > 0) && (
        <div class="results-next">
          {newcomers.length > 0 && <p>{t`Also here for the next match: ${{ names: namesOf(newcomers) }}`}</p>}
          {favourite && <Playlist session={session} state={state} />}
        </div>
      )}
      <div class="results-start at-foot">
        <WayOn session={session} state={state} ui={ui} />
      </div>
    </>
  );
}

function WayOn({ session, state, ui }: RoomProps & { ui: GameUi }): VNode {
  const rematch = <StartButton session={session} state={state} label={t`Rematch`} />;
  if (!isHost(state)) return rematch;
  if (isNightOver(state)) return <NewNightButton session={session} state={state} size="large" />;

  const favourite = favouriteOf(state);
  if (favourite) {
    // By way of the lobby, where everyone can read its rules.
    const goOn = async (): Promise<void> => {
      if ((await session.send(setUp(favourite))).ok) await session.send({ type: 'lobby' });
    };
    return (
      <Button tone="primary" size="large" icon="next" onClick={goOn}>
        {t`Next: ${{ name: nameOf(favourite) }}`}
      </Button>
    );
  }
  const sequel = ui.sequel?.(state.options);
  return (
    <>
      {rematch}
      {sequel && <StartButton session={session} state={state} label={sequel.label} options={{ ...sequel.options }} />}
    </>
  );
}
