import type { Atlas } from '../../src/atlas/atlas.ts';
import type { Place } from '../../src/atlas/space.ts';
import type { Fortunes } from '../../src/client/observe/witness.ts';
import type { WorldView } from '../../src/client/world-view.ts';
import type { FailureReason } from '../../src/decision/failure.ts';
import type { Failure } from '../../src/decision/memory.ts';
import { FRAME_MS } from '../../src/runtime/frame-loop.ts';
import type { BotActor } from '../bot-actor.ts';
import { History, type Tally } from './history.ts';
import { mishapOfDeath, mishapOfFailure, TroubleBook } from './trouble-book.ts';

/** Since the process began. */
export interface Totals {
  experience: number;
  deaths: number;
  stalls: number;
  crashes: number;
  failures: Partial<Record<FailureReason, number>>;
}

const placeIn = ({ map, self: { x, y, z } }: WorldView): Place => ({ map, x, y, z });

/** The strongest of the creatures that were at the bot, or else the one that it was fighting. */
function killersIn({ units, attackers, selection }: WorldView): number[] {
  return [...(attackers.size > 0 ? attackers : [selection])]
    .flatMap((guid) => units.get(guid) ?? [])
    .filter(({ entry, health }) => entry !== 0 && health > 0)
    .sort((a, b) => b.level - a.level)
    .map(({ entry }) => entry);
}

/** What has befallen a fleet. It is told of each event, and never looks through the bots. */
export class Chronicle {
  readonly totals: Totals = { experience: 0, deaths: 0, stalls: 0, crashes: 0, failures: {} };
  readonly history = new History();
  readonly troubles = new TroubleBook();
  readonly beganAtMs: number;
  readonly #atlas: Atlas;
  readonly #inWorld = new Set<string>();
  #nowMs: number;
  #tally: Tally;

  constructor(atlas: Atlas, nowMs: number) {
    this.#atlas = atlas;
    this.beganAtMs = this.#nowMs = nowMs;
    this.#tally = this.history.at(nowMs);
  }

  frame(nowMs: number): void {
    this.#nowMs = nowMs;
    this.#tally = this.history.at(nowMs);
    this.#tally.playedMs += FRAME_MS;
    this.#tally.botMs += FRAME_MS * this.#inWorld.size;
  }

  /** How long the last frame took by the wall clock, which only those who run a fleet can read. */
  noteFrameTime(ms: number): void {
    this.#tally.frames++;
    this.#tally.frameMs += ms;
    this.#tally.longestFrameMs = Math.max(this.#tally.longestFrameMs, ms);
  }

  noteSession(bot: string, session: string): void {
    if (session === 'inWorld') this.#inWorld.add(bot);
    else this.#inWorld.delete(bot);
  }

  noteFailure(bot: string, failure: Failure): void {
    const { failures } = this.totals;
    failures[failure.reason] = (failures[failure.reason] ?? 0) + 1;
    this.troubles.note(bot, mishapOfFailure(failure));
  }

  noteStall(bot: BotActor): void {
    const { activity, position } = bot.summary();
    this.totals.stalls++;
    this.troubles.note(bot.name, { kind: 'stall', reason: activity, place: position, atMs: this.#nowMs });
  }

  noteCrash(bot: string, cause: string): void {
    this.totals.crashes++;
    this.troubles.note(bot, { kind: 'crash', reason: cause, atMs: this.#nowMs });
  }

  fortunesOf(bot: string): Fortunes {
    return {
      gained: (experience) => {
        this.totals.experience += experience;
        this.#tally.experience += experience;
      },
      died: (view) => {
        const death = { place: placeIn(view), atMs: this.#nowMs, killers: killersIn(view) };
        this.totals.deaths++;
        this.#tally.deaths++;
        this.troubles.note(bot, mishapOfDeath(this.#atlas, death));
      },
    };
  }
}
