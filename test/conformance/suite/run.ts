import { FRAME_MS } from '../../../src/runtime/frame-loop.ts';

/** How long an answer may take before a case fails. */
const REPLY_MS = 10_000;

/** The frames in which all the clients of a run live, and on which its cases wait. */
export class Run {
  probes = new Set();
  #waits = new Set();
  #frameMs = 0;

  constructor(realm, navigation, physics, scout) {
    this.realm = realm;
    this.scout = scout;
    const { atlas, network } = realm;
    this.surroundings = { atlas, network, navigation, physics, mayPlan: () => true };
  }

  frame() {
    this.#frameMs += FRAME_MS;
    for (const { client } of this.probes) client.receive(this.#frameMs);
    for (const { client } of this.probes) client.flush();
    this.surroundings.physics.step();
    for (const wait of this.#waits) if (wait()) this.#waits.delete(wait);
  }

  /** Resolves with the first truthy value of `test`, which is asked once a frame. */
  until(what, test, withinMs = REPLY_MS) {
    const deadlineMs = this.realm.now() + withinMs;
    // Made here, so that its stack names the case.
    const overdue = new Error(`waited ${withinMs / 1000} s in vain for ${what}`);
    return new Promise((resolve, reject) => {
      this.#waits.add(() => {
        try {
          const value = test();
          if (!value && this.realm.now() < deadlineMs) return false;
          if (value) resolve(value);
          else reject(overdue);
        } catch (error) {
          reject(error);
        }
        return true;
      });
    });
  }

  wait(ms) {
    const endMs = this.realm.now() + ms;
    return this.until('time to pass', () => this.realm.now() >= endMs, Number.POSITIVE_INFINITY);
  }
}
