import { t } from '@lingui/core/macro';
import { type KarelTypes, labelOf, patch, STAGES } from '@oscurilandia/core/games/karel';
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

export const karelUi = forAnyRoom<KarelTypes>({
  patch,
  wordRefusal: ({ error }) => (error === 'trapped' ? wordTrapped() : error === 'bad-program' ? null : undefined),
  rules: ({ stages }) => [
    {
      picture: programPicture,
      title: t`Give orders`,
      text: stages
        ? t`Write a program for each stage, and run it as often as you like.`
        : t`Tap a command, type one, or write a whole program with loops.`,
    },
    {
      picture: rocksPicture,
      title: t`Clear the rocks`,
      text: stages
        ? t`Face a rock and pick it up. Take them all to go on, at your own pace.`
        : t`Face a rock and pick it up. The first to take them all wins.`,
    },
    {
      picture: trapPicture,
      title: t`Mind the traps`,
      text: t`Fill a trap with a rock from your bag. If you fall in, start again.`,
    },
  ],
  variant: (options) => (options.stages ? t`A Karel lesson` : (labelOf(options).mapName ?? 'Karel')),
  Settings: KarelSettings,
  Match: KarelMatch,
  Linked: LinkedMap,
  ranksNobody: ({ lesson }) => lesson !== undefined,
  oversees: ({ pupils }) => pupils !== undefined,
  isShowingEnd: () => isShowingRuns.value,
  loadReplayer: async () => (await import('./race/replay.tsx')).karelReplayer,
  ...karelEnding,
  sequel: ({ stage, map }) =>
    map === null && stage + 1 < STAGES.length ? { label: t`Next stage`, options: { stage: stage + 1 } } : undefined,
  Summary: Programs,
});
