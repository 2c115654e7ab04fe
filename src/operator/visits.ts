import { Navigation } from '../../wasm/navigation.ts';
import { Physics } from '../../wasm/physics.ts';
import type { Atlas } from '../atlas/atlas.ts';
import type { Surroundings } from '../client/surroundings.ts';
import { FRAME_MS, runFrames } from '../runtime/frame-loop.ts';
import type { Network } from '../runtime/link.ts';
import { Doorway } from './doorway.ts';
import { type RealmAccess, Visit, type Visitor } from './visit.ts';

interface VisitsOptions extends RealmAccess {
  atlas: Atlas;
  network: Network;
  /** Calls `frame` until its result is called; in real time, unless a test says otherwise. */
  clock?: (frame: () => void) => () => void;
}

/**
 * Runs the frames of a command's visits to one realm.
 *
 * @example
 * const visits = await Visits.open({ atlas, network, realm, wrongPasswords });
 * const world = await visits.as(entry, (visit) => visit.logOn());
 * visits.close();
 */
export class Visits {
  readonly access: RealmAccess;
  readonly close: () => void;
  readonly #surroundings: Surroundings;
  /** Each with the way to end its work if a frame throws. */
  readonly #present = new Map<Visit, (error: unknown) => void>();
  readonly #doorway = new Doorway();
  #nowMs = 0;

  private constructor({ clock = runFrames, ...access }: VisitsOptions, surroundings: Surroundings) {
    this.access = access;
    this.#surroundings = surroundings;
    this.close = clock(() => this.#frame());
  }

  static async open(options: VisitsOptions): Promise<Visits> {
    const { atlas, network } = options;
    const [navigation, physics] = [await Navigation.load(atlas), await Physics.load(atlas)];
    return new Visits(options, { atlas, network, navigation, physics, mayPlan: () => true });
  }

  get atlas(): Atlas {
    return this.#surroundings.atlas;
  }

  /** The link is closed when `work` ends. */
  async as<T>(visitor: Visitor, work: (visit: Visit) => Promise<T>): Promise<T> {
    const visit = new Visit(visitor, this.access, this.#surroundings, this.#doorway);
    visit.client.nowMs = this.#nowMs;
    try {
      return await new Promise<T>((resolve, reject) => {
        this.#present.set(visit, reject);
        work(visit).then(resolve, reject);
      });
    } finally {
      this.#present.delete(visit);
      visit.close();
    }
  }

  #frame(): void {
    this.#nowMs += FRAME_MS;
    try {
      for (const visit of this.#present.keys()) visit.frame(this.#nowMs);
      this.#surroundings.physics.step();
    } catch (error) {
      for (const reject of this.#present.values()) reject(error);
    }
  }
}
