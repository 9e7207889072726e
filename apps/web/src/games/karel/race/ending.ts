import { type KarelFacts, type KarelReason, STAGES } from '@oscurilandia/core/games/karel';
import { counted, translated } from '../../../language/language.ts';
import { contendersBy, factColumns, playerFacts } from '../../../table/facts.ts';
import type { GameUi } from '../../../table/game-ui.ts';
import { wordStage } from '../wording/stages.ts';
import { raceTime } from './racers.tsx';

type Facts = KarelFacts['players'][string];

const reasons = translated<Record<KarelReason, string>>({
  en: {
    cleared: 'Stage cleared!',
    'out-of-time': 'Time ran out.',
    'given-up': 'The stage was left uncleared.',
    practice: 'There were no rocks, and so nothing to win.',
    'host-ended': 'The host ended the race.',
  },
  es: {
    cleared: '¡Nivel superado!',
    'out-of-time': 'Se acabó el tiempo.',
    'given-up': 'El nivel quedó sin superar.',
    practice: 'No había rocas, ni nada que ganar.',
    'host-ended': 'El anfitrión terminó la carrera.',
  },
});

const t = translated({
  en: {
    score: 'Rocks',
    against: (length: number, par: number) => `${counted(length, 'statement', 'statements')}, par ${par}.`,
    time: 'Time',
    steps: 'Steps',
    length: 'Length',
    brief: {
      title: 'Few words',
      line: (length: number) => `Cleared it in ${counted(length, 'statement', 'statements')}`,
    },
    direct: { title: 'Straight there', line: (steps: number) => `Cleared it in ${counted(steps, 'step', 'steps')}` },
  },
  es: {
    score: 'Rocas',
    against: (length, par) => `${counted(length, 'instrucción', 'instrucciones')}, par ${par}.`,
    time: 'Tiempo',
    steps: 'Pasos',
    length: 'Largo',
    brief: {
      title: 'Pocas palabras',
      line: (length) => `Lo superó con ${counted(length, 'instrucción', 'instrucciones')}`,
    },
    direct: { title: 'Al grano', line: (steps) => `Lo superó en ${counted(steps, 'paso', 'pasos')}` },
  },
});

export const karelEnding: Pick<GameUi, 'scoreName' | 'wordEnding' | 'columns' | 'awards'> = {
  scoreName: () => t().score,
  wordEnding({ reason, facts }) {
    const { stage, players = {} } = facts as Partial<KarelFacts>;
    const words: string | undefined = reasons()[reason as KarelReason];
    if (!words || stage === undefined) return words;
    const [own, rival] = Object.values(players);
    const par = stage === null ? undefined : STAGES[stage]?.par;
    const length = reason === 'cleared' && own && !rival && par ? ` ${t().against(own.length, par)}` : '';
    return `${wordStage(stage).title}. ${words}${length}`;
  },
  columns: (result) =>
    factColumns<Facts>(result, {
      [t().time]: ({ timeMs }) => (timeMs === null ? '–' : raceTime(timeMs)),
      [t().steps]: ({ steps }) => steps,
      [t().length]: ({ length }) => length,
    }),
  awards(result) {
    const winners =
      result.placings.length > 1 ? playerFacts<Facts>(result).filter(([, own]) => own.timeMs !== null) : [];
    const { brief, direct } = t();
    return [
      { title: brief.title, emblem: 'star', contenders: contendersBy(winners, (own) => own.length, brief.line, 1) },
      { title: direct.title, emblem: 'bolt', contenders: contendersBy(winners, (own) => own.steps, direct.line, 1) },
    ];
  },
};
