import { BASE_SPEEDS } from '../../protocol/movement-constants.ts';
import { BESIDE_YARDS, type Foes, STRONGEST_FOE } from './foes.ts';
import { STEEP_BOTHER, WATER_BOTHER } from './way.ts';

/** For each level that a foe is above a character, from 0: how much of a certain death it is, in hundredths. */
const DEADLINESS = [0, 0, 4, 12, 30, 60, 100];
/** A death: the run back, the rest, and the try that follows. */
const DEATH_MS = 300_000;
/** A fight at the character's own level with its share of a rest, and what each level between them does to that. */
const FIGHT = { evenMs: 22_000, leastMs: 2500, perLevel: 1.15 };
/** Of those whose range a way crosses, a trek goes round the rest. */
const SHARE_FOUGHT = 0.6;
const AGGRO = { evenYards: 18, leastYards: 5 };

export const deadlinessOf = (levelsAbove: number): number =>
  DEADLINESS[Math.min(Math.max(levelsAbove, 0), DEADLINESS.length - 1)];

/** What ground and foes cost a character of some level and speed, in whole milliseconds. */
export class Walker {
  readonly #dryMs: number;
  /** By a foe's level: the time that one beside the way is expected to take, and how deadly it is. */
  readonly #fightMs = new Int32Array(STRONGEST_FOE + 1);
  readonly #deadliness = new Int32Array(STRONGEST_FOE + 1);

  constructor(level: number, speed: number = BASE_SPEEDS.run) {
    this.#dryMs = 1000 / speed;
    for (let foe = 1; foe <= STRONGEST_FOE; foe++) {
      const above = Math.min(foe - level, DEADLINESS.length - 1);
      const met = Math.max(AGGRO.evenYards + above, AGGRO.leastYards) / BESIDE_YARDS;
      this.#fightMs[foe] =
        SHARE_FOUGHT * met * Math.max(FIGHT.evenMs * FIGHT.perLevel ** above, FIGHT.leastMs);
      this.#deadliness[foe] = deadlinessOf(above);
    }
  }

  walkMs(yards: number, wetYards: number): number {
    return ((yards - wetYards) * this.#dryMs + (wetYards * 1000) / BASE_SPEEDS.swim) | 0;
  }

  fightMs(foes: Foes): number {
    return foes && sumOver(foes, this.#fightMs);
  }

  /** What a way costs beyond its time. */
  botherMs(wetYards: number, steepYards: number, foes: Foes): number {
    const groundMs = ((WATER_BOTHER * wetYards + STEEP_BOTHER * steepYards) * this.#dryMs) | 0;
    return groundMs + (DEATH_MS / 100) * this.deadly(foes);
  }

  /** The sum of their `deadlinessOf`. */
  deadly(foes: Foes): number {
    return foes && sumOver(foes, this.#deadliness);
  }
}

const sumOver = (foes: Foes, byLevel: Int32Array): number =>
  byLevel[foes & 0xff] * ((foes >> 8) & 0xff) + byLevel[(foes >> 16) & 0xff] * (foes >>> 24);
