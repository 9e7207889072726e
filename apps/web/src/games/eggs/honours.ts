import type { PlayerId } from '@oscurilandia/core';
import type { EggsFacts } from '@oscurilandia/core/games/eggs';
import type { MatchResult } from '@oscurilandia/core/room';
import { counted, translated } from '../../language/language.ts';
import type { AwardOffer, GameUi } from '../../table/game-ui.ts';

/** Fewer eggs than this say nothing about an eye, and a shorter run nothing about luck. */
const ENOUGH = { eggs: 5, streak: 3, drought: 5 };

const t = translated<Texts>({
  en: {
    hits: 'Hits',
    accuracy: 'Accuracy',
    finished: 'Finished',
    thief: ['The thief', (count) => `Stole ${counted(count, 'finish', 'finishes')}`],
    eye: ['The sharp eye', (percent) => `${percent}% of eggs scored`],
    unlucky: ['The unlucky one', (count) => `Missed ${count} in a row`],
    ghost: ['The ghost', (count) => `Kept ${counted(count, 'cell', 'cells')} clean`],
    stinker: ['The stinker', (count) => `Threw ${counted(count, 'Rotten egg', 'Rotten eggs')}`],
    chaser: ['The chaser', (count) => `Hit the limousine ${counted(count, 'time', 'times')}`],
    streak: ['On fire', (count) => `Hit ${count} in a row`],
    scout: ['The scout', (count) => `Found ${counted(count, 'vehicle', 'vehicles')} that others finished`],
    wrecker: ['The wrecker', (count) => `Finished ${counted(count, 'vehicle', 'vehicles')}`],
    arm: ['The tireless arm', (count) => `Threw ${counted(count, 'egg', 'eggs')}`],
  },
  es: {
    hits: 'Aciertos',
    accuracy: 'Tino',
    finished: 'Remates',
    thief: ['Manos largas', (count) => `Robó ${counted(count, 'remate', 'remates')}`],
    eye: ['Ojo de águila', (percent) => `Acertó el ${percent}% de sus huevos`],
    unlucky: ['Mala suerte', (count) => `Falló ${count} seguidos`],
    ghost: ['Fantasma', (count) => `Salvó ${counted(count, 'casilla', 'casillas')}`],
    stinker: ['Qué olor', (count) => `Tiró ${counted(count, 'Huevo podrido', 'Huevos podridos')}`],
    chaser: ['Cazalimusinas', (count) => `Le dio a la limusina ${counted(count, 'vez', 'veces')}`],
    streak: ['En racha', (count) => `Acertó ${count} seguidos`],
    scout: ['Buen olfato', (count) => `Halló ${counted(count, 'carro', 'carros')} que otros remataron`],
    wrecker: ['Demolición', (count) => `Remató ${counted(count, 'carro', 'carros')}`],
    arm: ['Brazo incansable', (count) => `Tiró ${counted(count, 'huevo', 'huevos')}`],
  },
});

type Wording = readonly [title: string, line: (figure: number) => string];
type Award = 'thief' | 'eye' | 'unlucky' | 'ghost' | 'stinker' | 'chaser' | 'streak' | 'scout' | 'wrecker' | 'arm';
type Texts = Record<'hits' | 'accuracy' | 'finished', string> & Record<Award, Wording>;
type Facts = EggsFacts[PlayerId];

const accuracyOf = ({ hits, thrown }: Facts): number => Math.round((100 * hits) / thrown);
const atLeast = (least: number, figure = 0): number => (figure >= least ? figure : 0);

/** The most telling first. */
const AWARDS: [Award, AwardOffer['emblem'], (facts: Facts) => number | undefined][] = [
  ['thief', 'mask', ({ steals }) => steals],
  ['ghost', 'shield', ({ cleanCells }) => cleanCells],
  ['eye', 'eye', (facts) => (facts.thrown >= ENOUGH.eggs ? accuracyOf(facts) : 0)],
  ['unlucky', 'cloud', ({ longestDrought }) => atLeast(ENOUGH.drought, longestDrought)],
  ['stinker', 'egg', ({ smears }) => smears],
  ['streak', 'flame', ({ bestStreak }) => atLeast(ENOUGH.streak, bestStreak)],
  ['scout', 'lens', ({ robbed }) => robbed],
  ['chaser', 'star', ({ limousineHits }) => limousineHits],
  ['wrecker', 'hammer', ({ finished }) => finished],
  ['arm', 'bolt', ({ thrown }) => thrown],
];

export function awards(result: MatchResult): AwardOffer[] {
  return AWARDS.map(([award, emblem, figureOf]) => {
    const [title, line] = t()[award];
    const contenders = Object.entries(result.facts as EggsFacts)
      .map(([player, facts]) => ({ player, figure: figureOf(facts) ?? 0 }))
      .filter(({ figure }) => figure > 0)
      .sort((a, b) => b.figure - a.figure);
    return { title, emblem, contenders: contenders.map(({ player, figure }) => ({ player, line: line(figure) })) };
  });
}

export const columns: NonNullable<GameUi['columns']> = (result) => {
  const facts = result.facts as Partial<EggsFacts>;
  if (Object.keys(facts).length === 0) return [];
  const accuracy = (own: Facts | undefined): string => (own?.thrown ? `${accuracyOf(own)}%` : '–');
  return [
    { heading: t().hits, of: (player) => facts[player]?.hits ?? 0 },
    { heading: t().accuracy, of: (player) => accuracy(facts[player]) },
    { heading: t().finished, of: (player) => facts[player]?.finished ?? 0 },
  ];
};
