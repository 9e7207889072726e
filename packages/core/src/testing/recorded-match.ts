import * as v from 'valibot';
import type { Game, PlayerId } from '../game.ts';
import { Random } from '../random.ts';
import { Effects } from '../room/effects.ts';
import { MatchRunner, type SavedMatch } from '../room/match-runner.ts';
import { rulesOf, versionOf } from '../room/rules.ts';

const MAX_INPUTS = 300;
const BEAT_MS = 700;

type Input = [now: number, player?: PlayerId, move?: unknown];

/** A match as one version of a game's rules played it. */
export interface RecordedMatch {
  version: number;
  choices: object;
  players: { id: PlayerId; team: number | null }[];
  inputs: Input[];
  /** For each input: the answer, if it was a move, the random draws it took, and the standings after it. */
  outcomes: unknown[];
  /** Before the middle input. */
  saved: SavedMatch;
}

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const stepAt = (now: number) => ({ now, random: new Random(now), effects: new Effects() });

function start(rules: Game, { choices, players }: Pick<RecordedMatch, 'choices' | 'players'>): MatchRunner {
  const seated = players.map((player) => ({ ...player, loadout: v.parse(rules.loadout, {}) }));
  const setup = { players: seated, options: v.parse(rules.options, choices), earlierMatches: 0 };
  return MatchRunner.start(rules, setup, stepAt(0));
}

function apply(runner: MatchRunner, [now, player, move]: Input): unknown {
  const step = stepAt(now);
  runner.settle(step);
  const answer = player && runner.play(player, move, step);
  runner.settle(step);
  const standings = runner.standings.map(({ player, score, rank }) => `${rank}. ${player} ${score}`).join(', ');
  return throughJson([answer && !answer.ok ? answer.error : answer, step.random.draws, standings]);
}

/** Bots play, with silences long enough for short clocks to run out. */
export function recordMatch(game: Game, choices: object, teams: number): RecordedMatch {
  const players = Array.from({ length: Math.min(4, game.seats.max) }, (_, seat) => ({
    id: `p${seat + 1}`,
    team: teams > 0 ? seat % teams : null,
  }));
  const runner = start(game, { choices, players });
  const random = new Random('recording');
  const [inputs, outcomes, saves]: [Input[], unknown[], SavedMatch[]] = [[], [], []];
  for (let now = BEAT_MS; inputs.length < MAX_INPUTS && !runner.match.isOver(); now += BEAT_MS) {
    if (random.fraction() < 0.03) now += 10 * BEAT_MS;
    const moves = players.flatMap(({ id }): Input[] => {
      const plan = game.bot?.(id, runner.view(id), 'normal', { now, random });
      return plan ? [[now, id, plan.command]] : [];
    });
    const input: Input = moves.length > 0 ? random.pick(moves) : [now];
    saves.push(throughJson(runner.save()));
    inputs.push(input);
    outcomes.push(apply(runner, input));
  }
  return { version: versionOf(game), choices, players, inputs, outcomes, saved: saves[inputs.length >> 1] };
}

/** The outcomes that today's code gives: from the start, and from the saved middle. */
export function replayMatch(game: Game, recorded: RecordedMatch): { whole: unknown[]; secondHalf: unknown[] } {
  const rules = rulesOf(game, recorded.version);
  const { inputs, saved } = recorded;
  const [fresh, restored] = [start(rules, recorded), MatchRunner.restore(rules, saved)];
  return {
    whole: inputs.map((input) => apply(fresh, input)),
    secondHalf: inputs.slice(inputs.length >> 1).map((input) => apply(restored, input)),
  };
}
