export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? 0;

/** The lesser of two clocks: CPU time counts the collector's threads too, and the wall's counts other processes. */
export function stopwatch(): () => number {
  const [start, startMs] = [process.cpuUsage(), performance.now()];
  return () => {
    const { user, system } = process.cpuUsage(start);
    return Math.min((user + system) / 1000, performance.now() - startMs);
  };
}

export function timed<Result>(work: () => Result): [Result, ms: number] {
  const elapsedMs = stopwatch();
  return [work(), elapsedMs()];
}
