import * as v from 'valibot';
import type { BotPlan, Game, GameTypes, Moment, Ms, PlayerId } from '../../game.ts';
import { typedWord, wholeNumber } from '../../schemas.ts';
import { upgraded } from './earlier-saves.ts';
import { PLAZA_SIZES } from './fleet.ts';
import { EggsMatch } from './match.ts';
import type { Mode } from './mode.ts';
import { MODES, type ModeName } from './modes/all.ts';
import { PLACE_NAMES } from './places.ts';
import { RULEBOOKS, type Rulebook } from './rulebook.ts';
import type { ChoosePlace, ModeTypes, Options, PlazaView, RoundView } from './types.ts';
import { patched } from './view.ts';

type TypesOf<Each> = Each extends Mode<infer T> ? T : never;
type AnyMode = TypesOf<(typeof MODES)[ModeName]>;
/** Every field that any member of a union has, as an optional one. */
type AnyField<Union> = {
  [Key in Union extends unknown ? keyof Union : never]?: Extract<Union, { [_ in Key]?: unknown }>[Key];
};

/** These are for a program that plays whichever mode it meets. A mode's own code has its own, narrower types. */
export type EggsOptions = Options & AnyField<AnyMode['options']> & { mode: ModeName };
export type EggsPlaza = PlazaView & AnyField<AnyMode['plaza']>;
export type EggsView = EggsPlaza & RoundView<EggsPlaza, EggsOptions>;
export type Move = AnyMode['command'] | ChoosePlace;

export interface EggsTypes extends GameTypes {
  options: EggsOptions;
  loadout: object;
  command: Move;
  view: EggsView;
  event: AnyMode['event'];
}

/** A bot that is last takes this long to choose a place, so that everyone has seen what there was to choose from. */
const BOT_CHOOSES_BEFORE_MS: Ms = 4000;

const modes = Object.values(MODES) as Mode[];
const modeOf = ({ mode }: Pick<Options, 'mode'>): Mode => MODES[mode as ModeName] as Mode;

/** A host's choices outlast a change of mode, so every mode's are accepted, and each mode picks out its own. */
const choices = v.partial(
  v.strictObject({
    mode: typedWord(Object.keys(MODES)),
    rounds: wholeNumber(1, 100),
    roundSeconds: wholeNumber(0, 3600),
    reloadMs: wholeNumber(0, 60_000),
    flightMs: wholeNumber(0, 5000),
    size: v.picklist(PLAZA_SIZES),
    place: typedWord([...PLACE_NAMES, 'tour']),
    ...(Object.assign({}, ...modes.map((mode) => mode.choices)) as object),
  }),
);
const options = v.pipe(
  choices,
  v.transform(({ mode = 'classic', ...chosen }) => ({ mode, ...modeOf({ mode }).options(chosen as Partial<Options>) })),
);

const fieldsByMove: Mode['moves'] = {};
for (const { moves } of [...modes, { moves: { choosePlace: { place: typedWord(PLACE_NAMES) } } }]) {
  for (const [type, fields] of Object.entries(moves)) fieldsByMove[type] = { ...fieldsByMove[type], ...fields };
}
const command = v.variant(
  'type',
  Object.entries(fieldsByMove).map(([type, fields]) => v.object({ type: v.literal(type), ...fields })),
);

function choosePlace(seat: PlayerId, { choice }: ModeTypes['view'], moment: Moment): BotPlan<ModeTypes> | undefined {
  if (choice?.player !== seat || choice.chosen) return undefined;
  const move: ChoosePlace = { type: 'choosePlace', place: moment.random.pick(choice.places) };
  return { command: move, afterMs: choice.until - BOT_CHOOSES_BEFORE_MS - moment.now };
}

/** The egg battle, in a version for each of these rulebooks. */
export function eggsBy(rulebooks: readonly Rulebook[]): Game<EggsTypes> {
  const versions = rulebooks.map(
    (rulebook): Pick<Game<ModeTypes>, 'start' | 'restore'> => ({
      start: (setup, moment) =>
        EggsMatch.start({ rulebook, mode: modeOf(setup.options), options: setup.options }, setup, moment),
      restore: (saved, options) => new EggsMatch({ rulebook, mode: modeOf(options), options }, upgraded(saved)),
    }),
  );
  const game: Game<ModeTypes> = {
    id: 'eggs',
    version: versions.length,
    earlier: Object.fromEntries(versions.slice(0, -1).map((version, index) => [index + 1, version])),
    ...(versions.at(-1) as (typeof versions)[number]),
    seats: { min: 1, max: 50 },
    options,
    loadout: v.object({}),
    command,
    flight: ({ type }, options) =>
      type === 'choosePlace' || modeOf(options).instant?.includes(type) ? 0 : options.flightMs,
    fewestPlayers: (options) => (modeOf(options).together ? 2 : 1),
    hasRivals: (options) => !modeOf(options).together,
    patch: (view, event) => patched(view, event, modeOf(view.options).patch),
    bot: (seat, view, level, moment) =>
      choosePlace(seat, view, moment) ?? modeOf(view.options).bot(seat, view, level, moment),
    botRest: (seat, view, moment) => modeOf(view.options).botRest?.(seat, view, moment) ?? 0,
  };
  // Each mode is only ever handed its own options, moves and views.
  return game as unknown as Game<EggsTypes>;
}

export const eggs = eggsBy(RULEBOOKS);
