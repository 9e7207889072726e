import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { language } from '../../language/language.ts';
import { Button } from '../../ui/button.tsx';
import { isHost, type RoomProps } from '../session.ts';
import { setUp } from './offers.ts';
import { championsOf, namesOf, totalsOf } from './standings.ts';

/** It also sets up the first match of the playlist, which begins again. */
export function NewNightButton({ session, state, size }: RoomProps & { size: 'small' | 'large' }): VNode {
  const [first] = state.playlist;
  const begin = async (): Promise<void> => {
    if ((await session.send({ type: 'newNight' })).ok && first) await session.send(setUp(first));
  };
  return (
    <Button tone="primary" size={size} icon="again" onClick={begin}>
      {t`Start a new night`}
    </Button>
  );
}

/** For a room that has lain idle, or whose playlist is done, with points still on the table. */
export function NewNightOffer({ session, state }: RoomProps): VNode {
  const champions = championsOf(totalsOf(state));
  const { idleSince } = state;
  const day =
    idleSince &&
    new Date(idleSince).toLocaleDateString(language.value, { weekday: 'long', day: 'numeric', month: 'long' });
  return (
    <section class="card stack">
      {day && <h2>{t`Welcome back!`}</h2>}
      <p>
        {day && t`You last played on ${day}.`}{' '}
        {champions[0] &&
          t`The night went to ${{ names: namesOf(champions) }}, with ${plural({ points: champions[0].score }, { one: '# point', other: '# points' })}.`}
      </p>
      {isHost(state) && (
        <div class="row">
          <NewNightButton session={session} state={state} size="small" />
          <p class="quiet">{t`Totals go back to 0, and past nights are kept.`}</p>
        </div>
      )}
    </section>
  );
}
