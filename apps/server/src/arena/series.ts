import { type Game, type PlayerId, Random } from '@oscurilandia/core';
import type { ArchiveRecord } from '@oscurilandia/core/room';
import { type Fault, Forfeit } from '../programs/fault.ts';
import { Program } from '../programs/program.ts';
import { ProgramPlayer } from '../programs/program-player.ts';
import type { Bot, Contest } from './contest.ts';
import { ArenaMatch, builtIn, type Player, whenItMayMove } from './match.ts';
import { type Finish, finishesOf, recordsOf } from './outcome.ts';
import { type Series, seatingOf } from './schedule.ts';

export interface Outcome {
  match: number;
  finishes: Finish[];
  /** The bots whose programs gave any answer. */
  answered: number[];
  records: ArchiveRecord[];
}

/** `withdrawn` holds the programs that are not worth waiting for again, and may grow meanwhile. */
export async function* playSeries(
  game: Game,
  contest: Contest,
  series: Series,
  withdrawn: ReadonlyMap<number, Fault>,
): AsyncGenerator<Outcome> {
  const programs = new Map<number, Program>();
  for (let index = 0; index < series.matches; index++) {
    const number = series.firstMatch + index;
    const seed = `${contest.seed} match ${number}`;
    const seating = new Map(seatingOf(series, index).map((bot, seat) => [`p${seat + 1}`, bot]));
    const answered = new Set<number>();

    const playerFor = (seat: PlayerId, bot: number): Player => {
      const { name, level } = contest.bots[bot] as Bot;
      if (level) return builtIn(game, seat, level, new Random(`${seed} ${seat}`));
      const fault = withdrawn.get(bot);
      if (fault) return whenItMayMove(game, seat, { move: () => Promise.reject(new Forfeit(fault)) });
      const program = programs.get(bot) ?? new Program(name, contest.programs);
      const player = new ProgramPlayer(program, game, seat, number, seed);
      programs.set(bot, program);
      return whenItMayMove(game, seat, {
        async move(view, now) {
          const move = await player.move(view, now);
          answered.add(bot);
          return move;
        },
        hear: (move, answer) => player.hear(move, answer),
        async stall(waits) {
          throw await program.forfeit(
            'stalled',
            `answered null ${waits} times in a row, and the match could not go on.`,
          );
        },
      });
    };

    const players = new Map([...seating].map(([seat, bot]) => [seat, playerFor(seat, bot)]));
    const match = new ArenaMatch(game, contest.options, players, seed);
    await match.play();
    const finishes = finishesOf(match, seating);
    for (const { bot, fault } of finishes) if (fault) programs.delete(bot);
    const records = contest.keepsRecords ? recordsOf(match, number, finishes, contest.bots) : [];
    yield { match: number, finishes, answered: [...answered], records };
  }
  await Promise.all([...programs.values()].map((program) => program.stop()));
}
