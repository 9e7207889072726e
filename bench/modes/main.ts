import { parseArgs } from 'node:util';
import { type EggsOptions, type ModeName, PLACE_NAMES, WHOLE_PLAZA_POINTS } from '@oscurilandia/core/games/eggs';
import { percentile } from '../figures.ts';
import { accuracyRows } from './accuracy.ts';
import { crewRows } from './crews.ts';
import { mean, type Played, playMatch, type Row, type Seat, sum, winShare } from './matches.ts';
import { casual, cornerParker, edgeParker, guesser, guidedCasual, misser, newcomer, reader, waiter } from './people.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { matches: { type: 'string', default: '400' }, only: { type: 'string', default: '' } },
});
const MATCHES = Number(values.matches);

const times = (count: number, seat: Seat): Seat[] => Array(count).fill(seat);
const percent = (parts: number[]): number => 100 * mean(parts);
const firstWins = (matches: Played[]): number => percent(matches.map((match) => winShare(match, ['p1'])));
const scoreOfFirst = ({ standings }: Played): number => standings.find(({ player }) => player === 'p1')?.score ?? 0;
const roundsOf = (matches: Played[]): Played['rounds'] =>
  matches.flatMap(({ rounds }) => rounds).filter(({ view }) => !view.limousine);
const share = (matches: Played[], part: 'hits' | 'blind', whole: 'thrown' | 'judged'): number =>
  (100 * sum(matches.map((match) => match[part]))) / sum(matches.map((match) => match[whole]));

const readerAmongCasuals: Row = {
  title: 'A reader among 3 casual players wins, %',
  measure: (play) => firstWins(play([reader, ...times(3, casual)])),
  targets: { clues: [55, 100], party: [35, 60], hide: [40, 100] },
};
const blindThrows: Row = {
  title: 'Blind throws among 4 readers, %',
  measure: (play) => share(play(times(4, reader), true), 'blind', 'judged'),
  targets: { clues: [0, 35] },
};
const waiterAmong = (readers: number): Row => ({
  title: `A waiter among ${readers} readers wins, %`,
  measure: (play) => firstWins(play([waiter, ...times(readers, reader)])),
  targets: { clues: [0, 100 / (readers + 1)] },
});
const roundLength = (players: number): Row => ({
  title: `A round of ${players} casual players, median seconds`,
  measure(play) {
    const rounds = roundsOf(play(times(players, casual)));
    return percentile(
      rounds.map(({ view }) => ((view.report?.at ?? 0) - view.opensAt) / 1000),
      0.5,
    );
  },
  targets: { clues: [25, 120] },
});
const readerOnThePage: Row = {
  title: 'The same, with the page keeping eggs off cleared cells, %',
  measure: (play) => firstWins(play([reader, ...times(3, guidedCasual)])),
};
const smallHeat = (players: number): Row => ({
  title: `Starting in the smaller heat of ${players} readers wins, × an even share`,
  measure: (play) =>
    mean(play(times(players, reader)).map((it) => (winShare(it, it.inSmallHeat) * players) / it.inSmallHeat.length)),
  targets: { clues: [0, 1.15], party: [0, 1.15], hide: [0, 1.15] },
});
const matchLength = (players: number): Row => ({
  title: `A match of ${players} casual players, median minutes`,
  measure: (play) =>
    percentile(
      play(times(players, casual)).map(({ durationMs }) => durationMs / 60_000),
      0.5,
    ),
  targets: { party: [3, 6], hide: [3, 6] },
});
const ladder = (stronger: Seat & string, weaker: Seat & string): Row => ({
  title: `The ${stronger} bot beats the ${weaker} one, %`,
  measure: (play) => firstWins(play([stronger, weaker])),
  targets: { classic: [75, 100], clues: [75, 100], hide: [50, 100] },
});
const ladders = [ladder('normal', 'easy'), ladder('hard', 'normal')];

const race: Row[] = [
  blindThrows,
  ...[3, 5].map(waiterAmong),
  readerAmongCasuals,
  readerOnThePage,
  {
    title: 'A reader with a 300 ms ping among 3 without wins, %',
    measure: (play) => firstWins(play([{ ...reader, pingMs: 300 }, ...times(3, reader)])),
    targets: { clues: [20, 30] },
  },
  ...[2, 4, 6, 8, 30, 50].map(roundLength),
  {
    title: 'Eggs that score in a class of 30, %',
    measure: (play) => share(play(times(30, casual)), 'hits', 'thrown'),
    targets: { clues: [15, 100] },
  },
  {
    title: 'Players in that class who score in every round, %',
    measure: (play) =>
      percent(
        play(times(30, casual)).flatMap((match) =>
          match.standings.map(({ player }) =>
            Number(roundsOf([match]).every(({ view }) => view.report?.gains[player])),
          ),
        ),
      ),
    targets: { clues: [95, 100] },
  },
  {
    title: 'Last of 6 readers before the final round wins, %',
    measure: (play) =>
      percent(
        play(times(6, reader)).map((match) =>
          winShare(match, [roundsOf([match]).at(-2)?.standings.at(-1)?.player ?? '']),
        ),
      ),
    targets: { party: [5, 100] },
  },
  {
    title: 'A newcomer beats the three bots of Play now, %',
    measure: (play) => firstWins(play([newcomer, 'easy', 'normal', 'easy'])),
    targets: { clues: [25, 60] },
  },
  ...ladders,
];

const ROWS: Record<ModeName, Row[]> = {
  classic: race,
  clues: [...race, smallHeat(9), smallHeat(11)],
  party: [
    ...race,
    smallHeat(9),
    {
      title: 'Missing on purpose among 3 readers wins, %',
      measure: (play) => firstWins(play([misser, ...times(3, reader)])),
      targets: { party: [0, 24.99] },
    },
    ...[2, 4, 6, 30].map(matchLength),
  ],
  puzzle: [
    ...Object.entries({ 'Blind guessing': guesser, Easy: 'easy', Normal: 'normal', Hard: 'hard' } as const).map(
      ([name, seat]): Row => ({
        title: `${name}, mean points`,
        measure: (play) => mean(play([seat]).map(scoreOfFirst)),
      }),
    ),
    {
      title: 'Hard, × the points of blind guessing',
      measure: (play) => mean(play(['hard']).map(scoreOfFirst)) / mean(play([guesser]).map(scoreOfFirst)),
      targets: { puzzle: [2, Number.POSITIVE_INFINITY] },
    },
    {
      title: 'Hard clears the whole plaza, %',
      measure: (play) => percent(play(['hard']).map((match) => Number(scoreOfFirst(match) === WHOLE_PLAZA_POINTS))),
      targets: { puzzle: [0.25, 15] },
    },
    ...accuracyRows,
  ],
  hide: [
    ...[2, 4, 6, 8, 30].map(
      (players): Row => ({
        title: `Vehicles that fall among ${players} casual players, %`,
        measure: (play) =>
          percent(
            roundsOf(play(times(players, casual)))
              .flatMap(({ view }) => [view, ...view.otherPlazas])
              .map(({ wrecks, survivors }) => wrecks.length / (wrecks.length + survivors.length)),
          ),
        targets: { hide: [35, 70] },
      }),
    ),
    readerAmongCasuals,
    readerOnThePage,
    ...Object.entries({ 'in corners': cornerParker, 'along edges': edgeParker }).flatMap(([where, seat]) =>
      [2, 4, 6].map(
        (players): Row => ({
          title: `Parking ${where} among ${players} Hard bots wins, × an even share`,
          measure: (play) => (firstWins(play([seat, ...times(players - 1, 'hard')])) * players) / 100,
          targets: { hide: [0, 1.3] },
        }),
      ),
    ),
    smallHeat(9),
    ...[2, 6, 30].map(matchLength),
    ...ladders,
  ],
  lookouts: crewRows(MATCHES),
};

/** What every place is held to, in Clues. */
const PLACE_ROWS: Row[] = [
  blindThrows,
  waiterAmong(3),
  readerAmongCasuals,
  { ...roundLength(6), targets: { clues: [30, 90] } },
];

/** By the name that the command line takes. */
const TABLES: Record<string, [options: Partial<EggsOptions> & { mode: ModeName }, rows: Row[]]> = Object.fromEntries([
  ...Object.entries(ROWS).map(([mode, rows]) => [mode, [{ mode }, rows]]),
  ...PLACE_NAMES.map((place) => [place, [{ mode: 'clues', place }, PLACE_ROWS]]),
]);

function report(name: string, [options, allRows]: (typeof TABLES)[string]): void {
  const { mode } = options;
  // Rows that follow each other often look at the same matches.
  const played: { seats: Seat[]; matches: Played[] }[] = [];
  const play = (seats: Seat[], judgesThrows = false): Played[] => {
    const known = played.find(
      (it) => it.seats.length === seats.length && it.seats.every((seat, at) => seat === seats[at]),
    );
    if (known && !judgesThrows) return known.matches;
    const matches = Array.from({ length: MATCHES }, (_, match) => playMatch(seats, match + 1, options, judgesThrows));
    played.push({ seats, matches });
    return matches;
  };
  const rows = allRows.filter(({ title }) => title.includes(values.only));
  if (rows.length > 0) console.log(`\n${name}: ${MATCHES} seeded matches a row, on the default settings`);
  for (const { title, measure, targets } of rows) {
    const figure = measure(play);
    const [least, most] = targets?.[mode] ?? [];
    const isMet = least === undefined || most === undefined || (figure >= least && figure <= most);
    const aim = least === undefined ? '' : `${isMet ? 'met' : 'MISSED'}: ${least} to ${Number(most?.toFixed(2))}`;
    console.log(`  ${title.padEnd(72)}${figure.toFixed(figure < 10 ? 2 : 1).padStart(7)}  ${aim}`);
    if (!isMet) process.exitCode = 1;
  }
}

for (const name of positionals.length > 0 ? positionals : Object.keys(TABLES)) {
  const table = TABLES[name];
  if (!table) throw new Error(`There is no mode or place ${name}. Choose among ${Object.keys(TABLES).join(', ')}.`);
  report(name, table);
}
