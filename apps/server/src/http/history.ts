import { completeResult, type MatchResult } from '@oscurilandia/core/room';
import { readRoomKey } from '@oscurilandia/protocol';
import { stringify } from 'csv-stringify/sync';
import { type Request, Router } from 'express';
import type { Services } from '../services.ts';
import type { RecordKind } from '../store/store.ts';
import { Refusal } from './refusal.ts';

type RoomRequest = Request<{ key: string }>;

/** A room's past matches, for anyone who has its code or its watch key. */
export function historyRoutes({ node: { store }, limits }: Services): Router {
  async function codeOf(request: RoomRequest): Promise<string> {
    const code = await store.find(readRoomKey(request.params.key));
    if (code === undefined) await limits.countWrongKey(request);
    if (await limits.isGuessing(request)) {
      throw new Refusal(429, 'rate-limited', 'Too many wrong codes have come from this address. Wait a minute.');
    }
    if (code === undefined) throw new Refusal(404, 'room-not-found', 'There is no such room, or it has expired.');
    return code;
  }

  async function resultsOf(request: RoomRequest): Promise<MatchResult[]> {
    const bodies = await store.records(await codeOf(request), 'result');
    return bodies.map((body) => completeResult(JSON.parse(body))).sort((a, b) => a.match - b.match);
  }

  async function recordOf(request: RoomRequest, kind: RecordKind, key: string): Promise<string> {
    const body = await store.record(await codeOf(request), kind, key);
    if (body === undefined) throw new Refusal(404, 'not-found', `This room has no such ${kind}.`);
    return body;
  }

  return Router()
    .get('/:key/matches', async (request, response) => {
      response.json(await resultsOf(request));
    })
    .get('/:key/matches/:match/race', async (request, response) => {
      response.type('json').send(await recordOf(request, 'race', request.params.match));
    })
    .get('/:key/matches/:match/replays/:board', async (request, response) => {
      const { match, board } = request.params;
      response.type('json').send(await recordOf(request, 'replay', `${match}/${board}`));
    })
    .get('/:key/results.csv', async (request, response) => {
      const csv = resultsCsv(await resultsOf(request));
      response.attachment('oscurilandia-results.csv').send(csv);
    });
}

function resultsCsv(results: MatchResult[]): string {
  const rows = results.flatMap(({ match, game, endedAt, placings }) =>
    placings.map(({ rank, name, score, team, bot }) => ({
      match,
      game,
      ended: new Date(endedAt).toISOString(),
      rank,
      name,
      score,
      team: team === null ? null : team + 1,
      bot,
    })),
  );
  const columns = ['match', 'game', 'ended', 'rank', 'name', 'score', 'team', 'bot'];
  // Without the mark, Excel misreads accents. Without the escape, it would run a name such as "=1+1".
  return stringify(rows, { header: true, columns, bom: true, escape_formulas: true, quoted_string: true });
}
