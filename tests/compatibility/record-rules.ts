// Stores a match by a game's current rules: record-rules.ts GAME NAME [OPTIONS_AS_JSON] [TEAMS]
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalog } from '@oscurilandia/core/catalog';
import { recordMatch } from '../../packages/core/src/testing/recorded-match.ts';
import { rulesFixturesOf } from './exchange.ts';

const [id, name, options = '{}', teams = '0'] = process.argv.slice(2);
const game = catalog.find((candidate) => candidate.id === id);
if (!game || !name) throw new Error('Give the id of a game, and a name for the match');
const recorded = recordMatch(game, JSON.parse(options), Number(teams));
mkdirSync(rulesFixturesOf(id), { recursive: true });
writeFileSync(join(rulesFixturesOf(id), `${recorded.version}-${name}.json`), `${JSON.stringify(recorded)}\n`);
