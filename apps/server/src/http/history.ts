import { type Amendment, amended, type MatchResult, shownPlacings, upgradeResult } from '@oscurilandia/core/room';
import { readRoomKey } from '@oscurilandia/protocol';
import { stringify } from 'csv-stringify/sync';
import { type Request, Router } from 'express';
import type { Spender } from '../budget.ts';
import type { Services } from '../services.ts';
import type { RecordKind } from '../store/store.ts';
import { Refusal } from './refusal.ts';

const RECORDS_AT_ONCE = 10;

type RoomRequest = Request<{ key: string }>;
type Reader = Spender & { room: string };

/** A room's past matches, for anyone who has its code or its watch key. */
export function historyRoutes({ node: { store, queue, budgets }, limits }: Services): Router {
  async function readerOf(request: RoomRequest): Promise<Reader> {
    const spender = limits.spenderOf(request);
    const code = await store.find(readRoomKey(request.params.key));
    if (code === undefined) limits.countWrongKey(spender);
    if (limits.isGuessing(spender)) {
      throw new Refusal(429, 'rate-limited', 'Too many wrong codes have come from this address. Wait a minute.');
    }
    if (code === undefined) throw new Refusal(404, 'room-not-found', 'There is no such room, or it has expired.');
    return { ...spender, room: code };
  }

  /** Those of these records that exist. */
  function read(reader: Reader, kind: RecordKind, keys: string[]): Promise<string[]> {
    return queue.result(queue.backlogOf(reader), async () => {
      if (budgets.historyBytes.isExceeded(reader)) {
        throw new Refusal(429, 'rate-limited', 'Too much of the history has been asked for. Wait a minute.');
      }
      const found = await Promise.all(keys.map((key) => store.record(reader.room, kind, key)));
      const bodies = found.filter((body) => body !== undefined);
      for (const body of bodies) budgets.historyBytes.spend(reader, body.length);
      return bodies;
    });
  }

  /** Every record of a kind that is numbered from 1, in pieces, so that a long history keeps no room waiting. */
  async function* piecesOf(reader: Reader, kind: RecordKind): AsyncGenerator<string[]> {
    for (let first = 1; ; first += RECORDS_AT_ONCE) {
      const keys = Array.from({ length: RECORDS_AT_ONCE }, (_, index) => `${first + index}`);
      const bodies = await read(reader, kind, keys);
      if (first === 1 || bodies.length > 0) yield bodies;
      if (bodies.length < RECORDS_AT_ONCE) return;
    }
  }

  /** Every result as it now reads. There is always a first piece. */
  async function resultsAs(
    request: RoomRequest,
    print: (results: MatchResult[], isFirst: boolean) => string,
  ): Promise<string[]> {
    const reader = await readerOf(request);
    const amendments: Amendment[] = [];
    for await (const bodies of piecesOf(reader, 'amendment')) {
      amendments.push(...bodies.map((body) => JSON.parse(body)));
    }
    const resultIn = (body: string): MatchResult => amendments.reduce(amended, upgradeResult(JSON.parse(body)));
    const pieces: string[] = [];
    for await (const bodies of piecesOf(reader, 'result')) {
      pieces.push(await queue.result(queue.backlogOf(reader), () => print(bodies.map(resultIn), pieces.length === 0)));
    }
    return pieces;
  }

  async function recordOf(request: RoomRequest, kind: RecordKind, key: string): Promise<string> {
    const [body] = await read(await readerOf(request), kind, [key]);
    if (body === undefined) throw new Refusal(404, 'not-found', `This room has no such ${kind}.`);
    return body;
  }

  return Router()
    .get('/:key/matches', async (request, response) => {
      const pieces = await resultsAs(request, (results) => JSON.stringify(results).slice(1, -1));
      response.type('json').send(`[${pieces.join()}]`);
    })
    .get('/:key/matches/:match/race', async (request, response) => {
      response.type('json').send(await recordOf(request, 'race', request.params.match));
    })
    .get('/:key/matches/:match/replays/:board', async (request, response) => {
      const { match, board } = request.params;
      response.type('json').send(await recordOf(request, 'replay', `${match}/${board}`));
    })
    .get('/:key/results.csv', async (request, response) => {
      const csv = (await resultsAs(request, resultsCsv)).join('');
      response.attachment('oscurilandia-results.csv').send(csv);
    });
}

function resultsCsv(results: MatchResult[], isFirst: boolean): string {
  const rows = results.flatMap((result) =>
    shownPlacings(result).map(({ rank, name, score, team, bot, isProgram }) => ({
      match: result.match,
      game: result.game,
      ended: new Date(result.endedAt).toISOString(),
      rank,
      name,
      score,
      team: team === null ? null : team + 1,
      bot: isProgram ? 'program' : bot,
    })),
  );
  const columns = ['match', 'game', 'ended', 'rank', 'name', 'score', 'team', 'bot'];
  // Without the mark, Excel misreads accents. Without the escape, it would run a name such as "=1+1".
  return stringify(rows, { header: isFirst, columns, bom: isFirst, escape_formulas: true, quoted_string: true });
}
