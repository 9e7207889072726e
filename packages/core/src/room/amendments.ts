import type { Random } from '../random.ts';
import type { RoomCommand } from './commands.ts';
import { asSuggestedName } from './house-rules.ts';
import { onePerPerson, personOf, type Scoresheet } from './result.ts';
import type { Seat } from './seat.ts';
import type { Seating } from './seating.ts';
import type { Amendment, Correction, Identity } from './vocabulary.ts';

type Named = Pick<Identity, 'id'> & Partial<Pick<Correction, 'name' | 'sameAs'>>;

/** A result is written once, and read through the amendments made since. Places and points stay as they were. */
export function amended<Result extends Scoresheet>(result: Result, { upTo, corrections }: Amendment): Result {
  const isCorrected = (row: Named): boolean => corrections.some(({ player }) => player === personOf(row));
  if (result.match > upTo || !result.placings.some(isCorrected)) return result;
  const placings = onePerPerson(result.placings.map((placing) => corrected(placing, corrections)));
  return { ...result, placings, winners: result.winners.filter((winner) => placings.some(({ id }) => id === winner)) };
}

export function corrected<Row extends Named>(row: Row, corrections: Correction[]): Row {
  const correction = corrections.find(({ player }) => player === personOf(row));
  if (!correction) return row;
  const { name, sameAs } = correction;
  return { ...row, ...('name' in row && { name }), ...(sameAs && { sameAs }) };
}

/**
 * Call it before a host's command, and what it returns after. A name that the host replaced goes from the past too,
 * along with any earlier one. So does that of someone they removed, until they let them back in.
 */
export function watchNames(seating: Seating, command: RoomCommand, random: Random): () => Correction[] {
  const { state } = seating;
  const before = state.seats.flatMap((seat) => (seat.id === state.host ? [] : { ...seat, seat }));
  const allowsAnyName = state.house.names !== 'suggested';
  const isMeant = ({ id }: Seat): boolean =>
    command.type === 'rename' ? command.player === id : allowsAnyName && state.house.names === 'suggested';
  return () =>
    before.flatMap(({ seat, name, status }) => {
      if (seat.name === name && seat.status === status && !isMeant(seat)) return [];
      const isRemoved = seat.status === 'removed' && status !== 'removed' && !seat.bot;
      return { player: seat.id, name: isRemoved ? asSuggestedName(seating, seat.name, random) : seat.name };
    });
}
