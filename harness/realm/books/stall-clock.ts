import { distance, type Place } from '../../../src/atlas/space.ts';

const SHORT_STALL_MS = 120_000;
const LONG_STALL_MS = 600_000;
const STALL_YARDS = 30;
const SAMPLE_MS = 5000;
/** Whatever comes after two hours with no gain is a stall. */
const MOST_SAMPLES = 7_200_000 / SAMPLE_MS;

interface Sample extends Place {
  atMs: number;
}

const sampleOf = ({ map, x, y, z }: Place, atMs: number): Sample => ({ map, x, y, z, atMs });

/** The time that lies in some spell of two minutes that ends where it began. */
function standingMsOf(trail: Sample[]): number {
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

/** The realm cannot know where a character is bound. A journey shows afterwards, as steps each nearer than ever to its end on that map. */
function journeyMsOf(trail: Sample[]): number {
  let journeyMs = 0;
  for (let first = 0, last = 0; first < trail.length; first = ++last) {
    while (trail[last + 1]?.map === trail[first].map) last++;
    let nearest = distance(trail[first], trail[last]);
    for (let step = first + 1; step <= last; step++) {
      const left = distance(trail[step], trail[last]);
      if (left < nearest) journeyMs += Math.min(trail[step].atMs - trail[step - 1].atMs, 2 * SAMPLE_MS);
      nearest = Math.min(nearest, left);
    }
  }
  return journeyMs;
}

/** How much of a stretch without gain counts as a stall. */
function stalledMsOf(trail: Sample[]): number {
  const wholeMs = trail[trail.length - 1].atMs - trail[0].atMs;
  if (wholeMs < SHORT_STALL_MS) return 0;
  const aimlessMs = wholeMs - journeyMsOf(trail);
  return aimlessMs >= LONG_STALL_MS ? aimlessMs : standingMsOf(trail);
}

/**
 * Adds up the time in which a character got nowhere: any two minutes or more without a gain that end within 30 yards
 * of where they began, and any ten minutes or more without a gain wherever they lead, a journey apart.
 */
export class StallClock {
  #closedMs = 0;
  #excusedMs = 0;
  /** Where it has been since its last gain, by a clock that stops while it is excused. */
  #trail: Sample[];

  constructor(place: Place, nowMs: number) {
    this.#trail = [sampleOf(place, nowMs)];
  }

  wasAt(place: Place, nowMs: number): void {
    const trail = this.#trail;
    const atMs = nowMs - this.#excusedMs;
    if (atMs - trail[trail.length - 1].atMs >= SAMPLE_MS && trail.length < MOST_SAMPLES)
      trail.push(sampleOf(place, atMs));
  }

  /** The character has spent the last so long on a transport, or waiting for one. */
  excuse(ms: number): void {
    this.#excusedMs += ms;
  }

  gained(place: Place, nowMs: number): void {
    this.#closedMs += this.#openMs(place, nowMs);
    this.#trail = [sampleOf(place, nowMs - this.#excusedMs)];
  }

  seconds(place: Place, nowMs: number): number {
    return (this.#closedMs + this.#openMs(place, nowMs)) / 1000;
  }

  #openMs(place: Place, nowMs: number): number {
    return stalledMsOf([...this.#trail, sampleOf(place, nowMs - this.#excusedMs)]);
  }
}
