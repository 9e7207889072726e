import { type KarelTypes, patch, STAGES } from '@oscurilandia/core/games/karel';
import { translated } from '../../language/language.ts';
import { forAnyRoom } from '../../table/game-ui.ts';
import programPicture from './art/rule-program.svg';
import rocksPicture from './art/rule-rocks.svg';
import trapPicture from './art/rule-trap.svg';
import { LinkedMap } from './lobby/linked-map.tsx';
import { KarelSettings } from './lobby/settings.tsx';
import { KarelMatch } from './match.tsx';
import { karelEnding } from './race/ending.ts';
import { isShowingRuns } from './race/live-boards.tsx';
import { Programs } from './race/results.tsx';
import { wordTrapped } from './wording/mistakes.ts';
import './karel.css';

const t = translated({
  en: {
    next: 'Next stage',
    program: { title: 'Give orders', text: 'Tap a command, type one, or write a whole program with loops.' },
    rocks: { title: 'Clear the rocks', text: 'Face a rock and pick it up. The first to take them all wins.' },
    trap: { title: 'Mind the traps', text: 'Fill a trap with a rock from your bag. If you fall in, start again.' },
  },
  es: {
    next: 'Siguiente nivel',
    program: { title: 'Da órdenes', text: 'Toca una orden, escríbela o arma un programa entero con bucles.' },
    rocks: {
      title: 'Recoge las rocas',
      text: 'Ponte frente a una roca y recógela. Gana quien las junte todas primero.',
    },
    trap: {
      title: 'Ojo con las trampas',
      text: 'Tápalas con una roca de tu bolsa. Si caes en una, empiezas de nuevo.',
    },
  },
});

export const karelUi = forAnyRoom<KarelTypes>({
  patch,
  wordRefusal: ({ error }) => (error === 'trapped' ? wordTrapped() : undefined),
  rules: () => [
    { picture: programPicture, ...t().program },
    { picture: rocksPicture, ...t().rocks },
    { picture: trapPicture, ...t().trap },
  ],
  Settings: KarelSettings,
  Match: KarelMatch,
  Linked: LinkedMap,
  isShowingEnd: () => isShowingRuns.value,
  loadReplayer: async () => (await import('./race/replay.tsx')).karelReplayer,
  ...karelEnding,
  sequel: ({ stage, map }) =>
    map === null && stage + 1 < STAGES.length ? { label: t().next, options: { stage: stage + 1 } } : undefined,
  Summary: Programs,
});
