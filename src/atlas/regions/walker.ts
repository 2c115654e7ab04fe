import { BASE_SPEEDS } from '../../protocol/movement-constants.ts';
import { BESIDE_YARDS, type Foes, STRONGEST_FOE } from './foes.ts';
import { STEEP_BOTHER, WATER_BOTHER } from './way.ts';

/** What is this many levels above a character kills it. */
const DEADLY_LEVELS = 6;
/** A death: the run back, the rest, and the try that follows. */
const DEATH_MS = 300_000;
/** A fight at the character's own level with its share of a rest, and what each level between them does to that. */
const FIGHT = { evenMs: 22_000, leastMs: 2500, perLevel: 1.15 };
/** For each level that a foe is above the character, the share of a death that a fight is priced at. */
const RISK_PER_LEVEL = 0.03;
const AGGRO = { evenYards: 18, leastYards: 5 };

/** What ground and foes cost a character of some level and speed, in whole milliseconds. */
export class Walker {
  readonly #dryMs: number;
  readonly #deadlyLevel: number;
  /** By a foe's level: the time that one beside the way is expected to take, and what else it is priced at. */
  readonly #fightMs = new Int32Array(STRONGEST_FOE + 1);
  readonly #dreadMs = new Int32Array(STRONGEST_FOE + 1);

  constructor(level: number, speed: number = BASE_SPEEDS.run) {
    this.#dryMs = 1000 / speed;
    this.#deadlyLevel = level + DEADLY_LEVELS;
    for (let foe = 1; foe <= STRONGEST_FOE; foe++) {
      const above = Math.min(foe - level, DEADLY_LEVELS);
      const met = Math.max(AGGRO.evenYards + above, AGGRO.leastYards) / BESIDE_YARDS;
      // What is deadly is gone round, or the journey is not made.
      if (above === DEADLY_LEVELS) this.#dreadMs[foe] = DEATH_MS;
      else {
        this.#fightMs[foe] = met * Math.max(FIGHT.evenMs * FIGHT.perLevel ** above, FIGHT.leastMs);
        this.#dreadMs[foe] = met * Math.max(above, 0) * RISK_PER_LEVEL * DEATH_MS;
      }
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
    return groundMs + (foes && sumOver(foes, this.#dreadMs));
  }

  /** How many of them would kill the character. */
  deadly(foes: Foes): number {
    if ((foes & 0xff) < this.#deadlyLevel) return 0;
    return ((foes >> 8) & 0xff) + (((foes >> 16) & 0xff) < this.#deadlyLevel ? 0 : foes >>> 24);
  }
}

const sumOver = (foes: Foes, byLevel: Int32Array): number =>
  byLevel[foes & 0xff] * ((foes >> 8) & 0xff) + byLevel[(foes >> 16) & 0xff] * (foes >>> 24);
