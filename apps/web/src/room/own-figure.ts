import type { Figure } from '@oscurilandia/core/room';
import { useEffect } from 'preact/hooks';
import { remembered } from '../browser/remembered.ts';
import type { RoomProps } from './session.ts';

/** Null until this person has chosen one. */
export const ownFigure = remembered<Figure | null>('figure', null, 'browser', {
  skin: 0,
  hair: 0,
  hairColour: 0,
  hat: 0,
});

/** Gives this person's seat the figure that their browser keeps, on arrival and whenever they change it. */
export function useOwnFigure({ session, state }: RoomProps): void {
  const figure = ownFigure.value;
  const isOnline = session.status.value.is === 'online';
  useEffect(() => {
    const seat = state.players.find(({ id }) => id === state.you);
    if (!isOnline || !figure || !seat || JSON.stringify(seat.figure) === JSON.stringify(figure)) return;
    void session.ask({ type: 'figure', ...figure });
  }, [figure, isOnline, state.you]);
}
