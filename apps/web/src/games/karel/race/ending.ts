import { plural, t } from '@lingui/core/macro';
import { type KarelFacts, type KarelReason, STAGES } from '@oscurilandia/core/games/karel';
import { awardsFor, factColumns, playerFacts } from '../../../table/facts.ts';
import type { GameUi } from '../../../table/game-ui.ts';
import { wordStage } from '../wording/stages.ts';
import { raceTime } from './racers.tsx';

type Facts = KarelFacts['players'][string];

const REASONS: Record<KarelReason, () => string> = {
  cleared: () => t`Stage cleared!`,
  'out-of-time': () => t`Time ran out.`,
  'given-up': () => t`The stage was left uncleared.`,
  practice: () => t`There were no rocks, and so nothing to win.`,
  'host-ended': () => t`The host ended the race.`,
  lesson: () => t`A lesson, which ranks nobody.`,
};

const against = (length: number, par: number): string =>
  plural(length, { one: `# statement, par ${par}.`, other: `# statements, par ${par}.` });
const brief = (length: number): string =>
  plural(length, { one: 'Cleared it in # statement', other: 'Cleared it in # statements' });
const direct = (steps: number): string =>
  plural(steps, { one: `Cleared it in ${steps} step`, other: `Cleared it in ${steps} steps` });

export const karelEnding: Pick<GameUi, 'scoreName' | 'wordEnding' | 'columns' | 'awards'> = {
  scoreName: () => t`Rocks taken`,
  wordEnding({ reason, facts }) {
    const { stage, mapName, players = {} } = facts as Partial<KarelFacts>;
    const words: string | undefined = REASONS[reason as KarelReason]?.();
    if (!words || stage === undefined) return words;
    const [own, rival] = Object.values(players);
    const par = stage === null ? undefined : STAGES[stage]?.par;
    const length = reason === 'cleared' && own && !rival && par ? ` ${against(own.length, par)}` : '';
    return `${wordStage({ stage, mapName }).title}. ${words}${length}`;
  },
  columns: (result) =>
    factColumns<Facts>(result, {
      [t({ message: 'Time', context: 'taken to clear the stage' })]: ({ timeMs }) =>
        timeMs === null ? '–' : raceTime(timeMs),
      [t({ message: 'Steps', context: 'taken by the robot' })]: ({ steps }) => steps,
      [t({ message: 'Length', context: 'of a program' })]: ({ length }) => length,
    }).map((column, index) => ({ ...column, breaksTies: index === 0 })),
  awards(result) {
    const winners =
      result.placings.length > 1 ? playerFacts<Facts>(result).filter(([, own]) => own.timeMs !== null) : [];
    return awardsFor(winners, [
      ['star', t`Few words`, ({ length }) => length, brief, 1],
      ['bolt', t`Straight there`, ({ steps }) => steps, direct, 1],
    ]);
  },
};
