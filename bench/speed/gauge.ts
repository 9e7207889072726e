// Loaded into a server under test, before its own code, to tell the benchmark what the process has used.
export interface Reading {
  cpuMs: number;
  heapBytes: number;
  residentBytes: number;
}

process.on('message', (wanted: 'cpu' | 'heap') => {
  if (wanted === 'heap') gc?.();
  const { user, system } = process.cpuUsage();
  const { heapUsed, rss } = process.memoryUsage();
  process.send?.({ cpuMs: (user + system) / 1000, heapBytes: heapUsed, residentBytes: rss } satisfies Reading);
});
process.on('disconnect', () => process.exit());
