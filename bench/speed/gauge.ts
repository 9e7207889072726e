// Loaded into a server under test, before its own code, to tell the benchmark what the process has used.
export interface Reading {
  cpuMs: number;
  heapBytes: number;
}

process.on('message', (wanted: 'cpu' | 'heap') => {
  if (wanted === 'heap') gc?.();
  const { user, system } = process.cpuUsage();
  process.send?.({ cpuMs: (user + system) / 1000, heapBytes: process.memoryUsage().heapUsed } satisfies Reading);
});
process.on('disconnect', () => process.exit());
