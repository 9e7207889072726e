import type { EggsTypes } from '@oscurilandia/core/games/eggs';
import type { KarelTypes } from '@oscurilandia/core/games/karel';
import type { SimplewarsTypes } from '@oscurilandia/core/games/simplewars';
import type { TacticsTypes } from '@oscurilandia/core/games/tactics';
import type { State as WholeState } from '@oscurilandia/protocol';
import { BotLine } from './bot-line.ts';
import type * as published from './client.ts';
import type { Answer, Move, State, View } from './client.ts';

/** @public */
export type { Answer, Move, Seat, State, View } from './client.ts';

/** Compiles only while what the games really send and take still fits the published types. */
type Kept<Real extends Promised, Promised> = Real;
type Promises = { [Game in State['game']]: { view: View<Game>; command: Move<Game> } };
type _Games = Kept<
  { eggs: EggsTypes; simplewars: SimplewarsTypes; tactics: TacticsTypes; karel: KarelTypes },
  Promises
>;
type _Room = Kept<WholeState, Omit<State, 'you' | 'game' | 'view'>>;

export const join: typeof published.join = async (link, { name, token }) => {
  const line = await BotLine.open(link, name, token);
  const whileSeated = async (ask: () => Promise<object>): Promise<Answer> => {
    line.requireSeat();
    return (await ask()) as Answer;
  };
  return {
    get state() {
      return line.state as State;
    },
    until: (test) => until(line, test),
    play: (move) => whileSeated(() => line.connection.play(move)),
    send: (command) => whileSeated(() => line.connection.send(command)),
    close: () => line.close(),
  };
};

/** A listener and not a loop, so that a state that is replaced at once is still tested. */
function until(line: BotLine, test: (state: State) => unknown): Promise<State> {
  let stop = (): void => {};
  return new Promise<State>((resolve, reject) => {
    const look = (): void => {
      try {
        line.requireSeat();
        const state = line.state as State;
        if (test(state)) resolve(state);
      } catch (error) {
        reject(error);
      }
    };
    stop = line.onChange(look);
    look();
  }).finally(() => stop());
}
