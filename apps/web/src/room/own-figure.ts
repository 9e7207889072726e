import { useEffect } from 'preact/hooks';
import { ownFigure } from '../shell/identity.ts';
import type { RoomProps } from './session.ts';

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
