import type { Terms } from '../machines/session/terms.ts';
import type { Atlas } from '../src/atlas/atlas.ts';
import { drawPersona } from '../src/decision/persona/draw.ts';
import { createPast, type Past, shifted } from '../src/decision/persona/past.ts';
import type { Persona } from '../src/decision/persona/persona.ts';
import { shaped } from '../src/decision/persona/sketch.ts';
import { FRAME_MS } from '../src/runtime/frame-loop.ts';
import { seededRandom } from '../src/runtime/random.ts';
import type { Shelf } from '../src/store/shelf.ts';
import type { BotActor } from './bot-actor.ts';
import type { Policy } from './fleet-options.ts';
import { keyOf } from './membership.ts';
import type { RosterEntry } from './roster.ts';

const FRAMES_BETWEEN_SAVES = 30_000 / FRAME_MS;

export interface StoredPersona {
  /** Before the config has had its say. */
  drawn: Persona;
  /** Its times count from when it was stored, since each run has its own clock. */
  past: Past;
}

interface PersonasOptions {
  atlas: Atlas;
  seed: number;
  policy: Readonly<Pick<Policy, 'personas'>>;
  shelf: Shelf<StoredPersona>;
  botOf(bot: string): BotActor | undefined;
  nowMs(): number;
}

/** Draws each bot's persona once, and keeps it and the bot's memories from run to run. Bots are named in lower case. */
export class Personas {
  readonly #options: PersonasOptions;
  /** Those that have had a persona in this run. */
  readonly #bots: string[] = [];
  readonly #known = new Set<string>();

  constructor(options: PersonasOptions) {
    this.#options = options;
  }

  /** As the config now has it. What is said of one bot comes before what is said of all. */
  personaOf(entry: RosterEntry): Persona | false {
    const { atlas, policy } = this.#options;
    if (!(entry.persona ?? policy.personas)) return false;
    return shaped(this.#recordOf(keyOf(entry)).drawn, atlas, policy.personas ?? {}, entry.persona || {});
  }

  /** Terms with a persona in them also get what the bot is to remember: at its start, after a crash or on a reload. */
  handedOver<Given extends Terms>(bot: string, terms: Given): Given {
    const { shelf, botOf, nowMs } = this.#options;
    // It forgets all if it loses its persona.
    this.#save(bot);
    if (!terms.persona) return terms;
    const past = botOf(bot)?.mind.memory.past ?? shifted((shelf.get(bot) as StoredPersona).past, nowMs());
    return { ...terms, past };
  }

  frame(nowMs: number): void {
    const turn = (nowMs / FRAME_MS) % FRAMES_BETWEEN_SAVES;
    for (let seat = turn; seat < this.#bots.length; seat += FRAMES_BETWEEN_SAVES)
      this.#save(this.#bots[seat]);
  }

  saveAll(): void {
    for (const bot of this.#bots) this.#save(bot);
  }

  #save(bot: string): void {
    const { shelf, botOf, nowMs } = this.#options;
    const [past, stored] = [botOf(bot)?.mind.memory.past, shelf.get(bot)];
    if (past && stored && past.revision !== stored.past.revision)
      shelf.set(bot, { drawn: stored.drawn, past: shifted(past, -nowMs()) });
  }

  #recordOf(bot: string): StoredPersona {
    const { shelf, seed, atlas } = this.#options;
    if (!this.#known.has(bot)) this.#bots.push(bot);
    this.#known.add(bot);
    if (!shelf.get(bot))
      shelf.set(bot, { drawn: drawPersona(seededRandom(seed, 'persona', bot), atlas), past: createPast() });
    return shelf.get(bot) as StoredPersona;
  }
}
