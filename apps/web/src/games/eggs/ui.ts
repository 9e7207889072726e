import { type EggsTypes, patchView } from '@oscurilandia/core/games/eggs';
import { forAnyRoom } from '../game-ui.ts';
import finishPicture from './art/rule-finish.svg';
import hitPicture from './art/rule-hit.svg';
import throwPicture from './art/rule-throw.svg';
import { EggsMatch } from './match.tsx';
import { EggsSettings } from './settings.tsx';
import { t } from './texts.ts';
import './eggs.css';

export const eggsUi = forAnyRoom<EggsTypes>({
  patch: patchView,
  wordRefusal: ({ error }) => (error === 'reloading' ? t().stillReloading : undefined),
  rules: () => [
    { picture: throwPicture, ...t().rules.throw },
    { picture: hitPicture, ...t().rules.hit },
    { picture: finishPicture, ...t().rules.finish },
  ],
  Settings: EggsSettings,
  Match: EggsMatch,
  loadReplayer: async () => (await import('./replay.tsx')).eggsReplayer,
  statistics: ({ tallies }) => [
    { heading: t().hits, of: (player) => tallies[player]?.hits ?? 0 },
    {
      heading: t().accuracy,
      of(player) {
        const tally = tallies[player];
        return tally?.thrown ? `${Math.round((100 * tally.hits) / tally.thrown)}%` : '–';
      },
    },
    { heading: t().finished, of: (player) => tallies[player]?.finished ?? 0 },
  ],
});
