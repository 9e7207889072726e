import type { VNode } from 'preact';
import { language, translated } from '../../language/language.ts';
import { Button } from '../../ui/button.tsx';
import { isHost, type RoomProps } from '../session.ts';
import { setUp } from './offers.ts';
import { championsOf, namesOf, totalsOf } from './standings.ts';

const t = translated({
  en: {
    welcome: 'Welcome back!',
    last: (day: string) => `You last played on ${day}.`,
    led: (names: string, points: number) => `The night went to ${names}, with ${points} points.`,
    start: 'Start a new night',
    keeps: 'Totals go back to 0, and past nights are kept.',
  },
  es: {
    welcome: '¡Qué bueno que volvieron!',
    last: (day) => `Jugaron por última vez el ${day}.`,
    led: (names, points) => `La noche fue para ${names}, con ${points} puntos.`,
    start: 'Empezar otra noche',
    keeps: 'Los totales vuelven a 0 y las noches pasadas se guardan.',
  },
});

/** It also sets up the first match of the playlist, which begins again. */
export function NewNightButton({ session, state, size }: RoomProps & { size: 'small' | 'large' }): VNode {
  const [first] = state.playlist;
  const begin = async (): Promise<void> => {
    if ((await session.send({ type: 'newNight' })).ok && first) await session.send(setUp(first));
  };
  return (
    <Button tone="primary" size={size} icon="again" onClick={begin}>
      {t().start}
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
      {day && <h2>{t().welcome}</h2>}
      <p>
        {day && t().last(day)} {champions[0] && t().led(namesOf(champions), champions[0].score)}
      </p>
      {isHost(state) && (
        <div class="row">
          <NewNightButton session={session} state={state} size="small" />
          <p class="quiet">{t().keeps}</p>
        </div>
      )}
    </section>
  );
}
