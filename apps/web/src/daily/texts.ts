import { MAX_SEED_LENGTH } from '@oscurilandia/core/games/eggs';
import { counted, translated } from '../language/language.ts';

export const t = translated({
  en: {
    today: 'Today’s plaza',
    challenge: 'A plaza for you',
    badSeed: `This link names no plaza: it was cut short, or its seed is over ${MAX_SEED_LENGTH} characters.`,
    play: 'Play',
    home: 'Home',
    offline: 'Reconnecting…',
    points: (points: number, most: number) => `${points} of ${most} points`,
    perfect: (eggs: number) => `Perfect, with ${counted(eggs, 'egg', 'eggs')} to spare!`,
    practice: (points: number) => `This try made ${points}. Only the first counts.`,
    streak: (days: number) => `${counted(days, 'day', 'days')} in a row`,
    share: 'Copy my result',
    review: 'Review my eggs',
    again: 'Try again',
    past: 'Past plazas',
    tomorrow: 'There is a new plaza at midnight.',
  },
  es: {
    today: 'La plaza de hoy',
    challenge: 'Una plaza para ti',
    badSeed: `Este enlace no lleva a una plaza: quedó cortado, o su semilla pasa de ${MAX_SEED_LENGTH} caracteres.`,
    play: 'Jugar',
    home: 'Inicio',
    offline: 'Reconectando…',
    points: (points, most) => `${points} de ${most} puntos`,
    perfect: (eggs) => `¡Perfecta, con ${counted(eggs, 'huevo', 'huevos')} de sobra!`,
    practice: (points) => `Este intento dio ${points}. Solo cuenta el primero.`,
    streak: (days) => `${counted(days, 'día seguido', 'días seguidos')}`,
    share: 'Copiar mi resultado',
    review: 'Repasar mis huevos',
    again: 'Otro intento',
    past: 'Plazas anteriores',
    tomorrow: 'A medianoche hay una plaza nueva.',
  },
});
