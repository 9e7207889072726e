import { plural, t } from '@lingui/core/macro';
import { championsOf, tonightOf } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { language } from '../../language/language.ts';
import { namesOf } from '../../shell/result-wording.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { isNightOver, setUp } from '../night/offers.ts';
import { isHost, type RoomProps } from '../session.ts';

/** It also sets up the first match of the playlist, which begins again. In the middle of a night it asks first. */
export function NewNightButton({ session, state, size }: RoomProps & { size: 'small' | 'large' }): VNode {
  const [first] = state.playlist;
  const begin = async (): Promise<void> => {
    if ((await session.send({ type: 'newNight' })).ok && first) await session.send(setUp(first));
  };
  const [isAsked, setAsked] = useState(false);
  const isOver = isNightOver(state) || state.idleSince !== null;
  return (
    <>
      <Button
        tone={isOver ? 'primary' : undefined}
        size={size}
        icon="again"
        onClick={isOver ? begin : () => setAsked(true)}
      >
        {t`Start a new night`}
      </Button>
      {isAsked && (
        <Confirm
          question={t`End this night, and put the totals back to 0?`}
          action={t`Start a new night`}
          onConfirm={begin}
          onClose={() => setAsked(false)}
        />
      )}
    </>
  );
}

/** For a room that has lain idle, or whose playlist is done, with points still on the table. */
export function NewNightOffer({ session, state }: RoomProps): VNode {
  const champions = championsOf(tonightOf(state));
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
