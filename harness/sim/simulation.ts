import { createHash } from 'node:crypto';
import { Fleet, type FleetOptions } from '../../actors/fleet.ts';
import type { RosterEntry } from '../../actors/roster.ts';
import type { Atlas } from '../../src/atlas/atlas.ts';
import { FRAME_MS } from '../../src/runtime/frame-loop.ts';
import { MemoryNetwork } from '../../src/runtime/memory-network.ts';
import { seededRandom, seededSecrets } from '../../src/runtime/random.ts';
import { Realm, type RealmOptions } from '../realm/realm.ts';
import { LockstepNetwork } from './lockstep-network.ts';

export interface SimulationOptions
  extends Pick<RealmOptions, 'startLevel' | 'onDeed'>,
    Pick<FleetOptions, 'onFailure' | 'onNotice'> {
  atlas: Atlas;
  roster: RosterEntry[];
  seed: number;
  link?: 'memory' | 'tcp';
}

/**
 * Bots and the embedded realm in one process, as fast as they go. The same options give the same run.
 *
 * @example
 * const simulation = await Simulation.start({ atlas, roster, seed: 1 });
 * await simulation.run(3600);
 * simulation.realm.books();
 */
export class Simulation {
  readonly realm: Realm;
  readonly fleet: Fleet;
  readonly #lockstep: LockstepNetwork | undefined;
  readonly #tally: Tally;

  private constructor(realm: Realm, fleet: Fleet, lockstep: LockstepNetwork | undefined, tally: Tally) {
    this.realm = realm;
    this.fleet = fleet;
    this.#lockstep = lockstep;
    this.#tally = tally;
  }

  static async start(options: SimulationOptions): Promise<Simulation> {
    const { seed, link, onNotice } = options;
    const lockstep = link === 'tcp' ? new LockstepNetwork() : undefined;
    const network = lockstep ?? new MemoryNetwork();
    const secretsFor = (who: string) => seededSecrets(seededRandom(seed, 'secrets', who));
    const address = { host: '127.0.0.1', port: 0 };
    const realm = await Realm.start({ ...options, network, address, secrets: secretsFor('the realm') });
    const tally: Tally = { hash: createHash('sha256'), crash: undefined };
    const fleet = await Fleet.create({
      ...options,
      network,
      realm: realm.address,
      secretsFor,
      onSent: (bot, { opcode, body }) => tally.hash.update(`${bot} ${opcode} ${body.length} `).update(body),
      onNotice: (notice) => {
        if (notice.error) tally.crash ??= new Error(`${notice.bot} ${notice.text}`, { cause: notice.error });
        onNotice?.(notice);
      },
    });
    return new Simulation(realm, fleet, lockstep, tally);
  }

  get seconds(): number {
    return this.fleet.nowMs / 1000;
  }

  /** Of every plaintext message that the bots have sent after the world handshake. */
  get digest(): string {
    return this.#tally.hash.copy().digest('hex');
  }

  /** Runs for that long, or until `isDone`, and says whether it was. A bot that crashes ends the run. */
  async run(seconds: number, isDone?: () => boolean): Promise<boolean> {
    for (let frames = Math.round((seconds * 1000) / FRAME_MS); frames > 0; frames--) {
      this.fleet.frame();
      if (this.#lockstep) await this.#lockstep.settle();
      this.realm.frame();
      if (this.#lockstep) await this.#lockstep.settle();
      if (this.#tally.crash) throw this.#tally.crash;
      if (isDone?.()) return true;
    }
    return false;
  }

  close(): void {
    this.fleet.stop();
    this.realm.close();
  }
}

interface Tally {
  hash: ReturnType<typeof createHash>;
  crash: Error | undefined;
}
