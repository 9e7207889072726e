import { t } from '@lingui/core/macro';
import type { TacticsTypes } from '@oscurilandia/core/games/tactics';
import { forAnyRoom } from '../../table/game-ui.ts';
import heroPicture from './art/rule-hero.svg';
import movePicture from './art/rule-move.svg';
import strikePicture from './art/rule-strike.svg';
import { tacticsEnding } from './ending.ts';
import { TacticsMatch } from './match.tsx';
import { isReason, wordRefusal } from './refusals.ts';
import { TacticsSettings } from './settings.tsx';

export const tacticsUi = forAnyRoom<TacticsTypes>({
  wordRefusal: ({ error }) => (isReason(error) ? wordRefusal(error) : undefined),
  rules: () => [
    {
      picture: movePicture,
      title: t`Move, then strike`,
      text: t`On your turn each unit moves once, and attacks or heals once. Walls are in the way.`,
    },
    {
      picture: strikePicture,
      title: t`Pick your fights`,
      text: t`Sword beats Axe, Axe beats Spear, Spear beats Sword. No luck: you see the result first.`,
    },
    {
      picture: heroPicture,
      title: t`Guard your Hero`,
      text: t`When a Hero falls, their whole army leaves. The last army on the field wins.`,
    },
  ],
  Settings: TacticsSettings,
  Match: TacticsMatch,
  ...tacticsEnding,
  loadReplayer: async () => (await import('./replay.tsx')).tacticsReplayer,
});
