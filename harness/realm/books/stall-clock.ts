import { distance, type Place } from '../../../src/atlas/space.ts';

const SHORT_STALL_MS = 120_000;
const LONG_STALL_MS = 600_000;
const STALL_YARDS = 30;
const SAMPLE_MS = 5000;

interface Sample extends Place {
  atMs: number;
}

const sampleOf = ({ map, x, y, z }: Place, atMs: number): Sample => ({ map, x, y, z, atMs });

/** How much of a stretch without gain lies in some spell that counts as a stall. */
function stalledMsOf(trail: Sample[]): number {
  const wholeMs = trail[trail.length - 1].atMs - trail[0].atMs;
  if (wholeMs >= LONG_STALL_MS) return wholeMs;
  if (wholeMs < SHORT_STALL_MS) return 0;
  let stalledMs = 0;
  let countedUntilMs = 0;
  for (const start of trail) {
    const end = trail.findLast((later) => later.map === start.map && distance(later, start) <= STALL_YARDS);
    if (!end || end.atMs - start.atMs < SHORT_STALL_MS || end.atMs <= countedUntilMs) continue;
    stalledMs += end.atMs - Math.max(start.atMs, countedUntilMs);
    countedUntilMs = end.atMs;
  }
  return stalledMs;
}

/**
 * Adds up the time in which a character got nowhere: any two minutes or more without a gain that end
 * within 30 yards of where they began, and any ten minutes or more without a gain wherever they lead.
 */
export class StallClock {
  #closedMs = 0;
  /** Where it has been since its last gain. */
  #trail: Sample[];

  constructor(place: Place, nowMs: number) {
    this.#trail = [sampleOf(place, nowMs)];
  }

  wasAt(place: Place, nowMs: number): void {
    const trail = this.#trail;
    if (nowMs - trail[trail.length - 1].atMs >= SAMPLE_MS && nowMs - trail[0].atMs < LONG_STALL_MS) {
      trail.push(sampleOf(place, nowMs));
    }
  }

  gained(place: Place, nowMs: number): void {
    this.#closedMs += this.#openMs(place, nowMs);
    this.#trail = [sampleOf(place, nowMs)];
  }

  seconds(place: Place, nowMs: number): number {
    return (this.#closedMs + this.#openMs(place, nowMs)) / 1000;
  }

  #openMs(place: Place, nowMs: number): number {
    return stalledMsOf([...this.#trail, sampleOf(place, nowMs)]);
  }
}
