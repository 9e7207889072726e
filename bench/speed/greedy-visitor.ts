// Runs one greedy load in a process of its own, so that its work does not delay the clients that are being timed.
import { setPriority } from 'node:os';
import { Endpoint } from '../../tests/support/endpoint.ts';
import { GREEDY_LOADS } from '../../tests/support/greedy-loads.ts';

const LOWEST_PRIORITY = 19;

const [port, title = ''] = process.argv.slice(2);
setPriority(LOWEST_PRIORITY);
process.send?.('ready');
const outcomes = await GREEDY_LOADS[title]?.(new Endpoint(Number(port)), 1);
process.send?.(outcomes ?? [], () => process.exit());
