import type { TacticsReason, Tally } from '@oscurilandia/core/games/tactics';
import { counted, translated } from '../../language/language.ts';
import { contendersBy, factColumns, playerFacts } from '../../table/facts.ts';
import type { GameUi } from '../../table/game-ui.ts';

const reasons = translated<Record<TacticsReason, string>>({
  en: {
    'hero-fell': 'The last rival Hero fell.',
    resigned: 'The last rival resigned.',
    left: 'The last rival left the room.',
    'round-limit': 'The rounds ran out.',
    'host-ended': 'The host ended the battle.',
  },
  es: {
    'hero-fell': 'Cayó el último Héroe rival.',
    resigned: 'El último rival se rindió.',
    left: 'El último rival se fue de la sala.',
    'round-limit': 'Se acabaron las rondas.',
    'host-ended': 'El anfitrión terminó la batalla.',
  },
});

const t = translated({
  en: {
    score: 'Units left',
    byUnits: 'The most units left win.',
    damage: 'Damage',
    felled: { title: 'Giant killer', line: (units: number) => `Felled ${counted(units, 'unit', 'units')}` },
    dealt: { title: 'Heavy hitter', line: (damage: number) => `Dealt ${damage} damage` },
    healed: { title: 'Field medic', line: (points: number) => `Healed ${points} hit points` },
  },
  es: {
    score: 'Unidades',
    byUnits: 'Gana quien conserva más unidades.',
    damage: 'Daño',
    felled: { title: 'Matagigantes', line: (units) => `Derribó ${counted(units, 'unidad', 'unidades')}` },
    dealt: { title: 'Mano dura', line: (damage) => `Causó ${damage} de daño` },
    healed: { title: 'Manos santas', line: (points) => `Curó ${points} de vida` },
  },
});

export const tacticsEnding: Pick<GameUi, 'scoreName' | 'wordEnding' | 'columns' | 'awards'> = {
  scoreName: () => t().score,
  wordEnding({ reason, counted }) {
    const words: string | undefined = reasons()[reason as TacticsReason];
    const isByUnits = counted && (reason === 'round-limit' || reason === 'host-ended');
    return isByUnits ? `${words} ${t().byUnits}` : words;
  },
  columns: (result) => factColumns<Tally>(result, { [t().damage]: ({ damage }) => damage }),
  awards(result) {
    const players = playerFacts<Tally>(result);
    const { felled, dealt, healed } = t();
    return [
      { title: felled.title, emblem: 'flame', contenders: contendersBy(players, (own) => own.felled, felled.line) },
      { title: dealt.title, emblem: 'hammer', contenders: contendersBy(players, (own) => own.damage, dealt.line) },
      { title: healed.title, emblem: 'shield', contenders: contendersBy(players, (own) => own.healed, healed.line) },
    ];
  },
};
