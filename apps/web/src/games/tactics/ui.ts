import type { TacticsTypes } from '@oscurilandia/core/games/tactics';
import { translated } from '../../language/language.ts';
import { forAnyRoom } from '../../table/game-ui.ts';
import heroPicture from './art/rule-hero.svg';
import movePicture from './art/rule-move.svg';
import strikePicture from './art/rule-strike.svg';
import { tacticsEnding } from './ending.ts';
import { TacticsMatch } from './match.tsx';
import { isReason, wordRefusal } from './refusals.ts';
import { TacticsSettings } from './settings.tsx';

const t = translated({
  en: {
    move: {
      title: 'Move, then strike',
      text: 'On your turn each unit moves once, and attacks or heals once. Walls are in the way.',
    },
    strike: {
      title: 'Pick your fights',
      text: 'Sword beats Axe, Axe beats Spear, Spear beats Sword. No luck: you see the result first.',
    },
    hero: {
      title: 'Guard your Hero',
      text: 'When a Hero falls, their whole army leaves. The last army on the field wins.',
    },
  },
  es: {
    move: {
      title: 'Avanza y ataca',
      text: 'En tu turno, cada unidad se mueve una vez y ataca o cura una vez. Los muros estorban.',
    },
    strike: {
      title: 'Elige tus peleas',
      text: 'Espada vence a Hacha, Hacha a Lanza y Lanza a Espada. Sin azar: ves antes el resultado.',
    },
    hero: {
      title: 'Cuida a tu Héroe',
      text: 'Si cae un Héroe, se retira todo su ejército. Gana el último que quede en el campo.',
    },
  },
});

export const tacticsUi = forAnyRoom<TacticsTypes>({
  wordRefusal: ({ error }) => (isReason(error) ? wordRefusal(error) : undefined),
  rules: () => [
    { picture: movePicture, ...t().move },
    { picture: strikePicture, ...t().strike },
    { picture: heroPicture, ...t().hero },
  ],
  Settings: TacticsSettings,
  Match: TacticsMatch,
  ...tacticsEnding,
  loadReplayer: async () => (await import('./replay.tsx')).tacticsReplayer,
});
