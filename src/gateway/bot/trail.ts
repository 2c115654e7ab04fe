import type { AnyStateMachine } from 'xstate';
import { factNames, keyOf, placeOf } from '../../../machines/chart-definition.ts';
import { type ChartStep, pathOf, statesOf } from '../../../machines/chart-steps.ts';
import type { Layer } from '../../../machines/task-stack.ts';

/** One chart of the task stack. */
export interface Level {
  id: string;
  /** Its definition is at `/api/charts/KEY`. */
  key: string;
  /** The paths of the states that it is in, outermost first. */
  states: string[];
  /** When it came to be there; absent if that was before anybody looked. */
  sinceMs?: number;
  /** The states that it has left, latest first. */
  recent: string[];
  /** The transitions that brought it here, by their places in the definition. */
  taken: number[];
  waitsFor: string[];
  deadlineMs?: number;
  /** Of a chart that has just left the stack: `done`, `stopped` from outside, or its failure. */
  ending?: string;
}

interface Track extends Pick<Level, 'sinceMs' | 'recent' | 'taken' | 'ending'> {
  machine: AnyStateMachine;
  state: string;
  missedAtMs?: number;
}

const RECENT_STATES = 5;
/** A chart that has ended stays in view, so that one can see how, unless another takes its place. */
const LINGER_MS = 6000;

/** Where each of a bot's charts is, and how it got there. */
export class Trail {
  #tracks: Track[] = [];

  /** Forgets what went before. */
  restart(layers: readonly Layer[]): void {
    this.#tracks = layers.map(({ snapshot }) => ({
      machine: snapshot.machine,
      state: statesOf(snapshot).map(pathOf).at(-1) ?? '',
      recent: [],
      taken: [],
    }));
  }

  step({ depth, machine, event, transitions, entered, from, to, failure }: ChartStep, nowMs: number): void {
    if (from === undefined) {
      this.#tracks.splice(depth, Number.POSITIVE_INFINITY, {
        machine,
        state: to,
        sinceMs: nowMs,
        recent: [],
        taken: [],
      });
      return;
    }
    const track = this.#tracks[depth];
    if (track?.machine !== machine || entered.length === 0) return;
    const isOnward = transitions.every(({ eventType }) => eventType === '') && event.type !== 'xstate.init';
    track.taken = [...(isOnward ? track.taken : []), ...transitions.map(placeOf)];
    track.recent = [from, ...track.recent.filter((path) => path !== from)].slice(0, RECENT_STATES);
    track.state = to;
    track.sinceMs = nowMs;
    track.ending = failure ?? (machine.root.states[to]?.type === 'final' ? 'done' : undefined);
  }

  levels(layers: readonly Layer[], nowMs: number): Level[] {
    if (layers.some(({ snapshot }, depth) => this.#tracks[depth]?.machine !== snapshot.machine))
      this.restart(layers);
    for (const track of this.#tracks.slice(layers.length)) track.missedAtMs ??= nowMs;
    this.#tracks = this.#tracks.filter(({ missedAtMs = nowMs }) => nowMs - missedAtMs < LINGER_MS);
    return this.#tracks.map(({ machine, state, sinceMs, recent, taken, ending }, depth): Level => {
      const layer: Layer | undefined = layers[depth];
      return {
        id: machine.id,
        key: keyOf(machine),
        states: layer ? statesOf(layer.snapshot).slice(1).map(pathOf) : [state],
        sinceMs,
        recent,
        taken,
        waitsFor: factNames(layer?.facts ?? 0),
        deadlineMs: Number.isFinite(layer?.deadlineMs) ? layer.deadlineMs : undefined,
        ending: layer ? undefined : (ending ?? 'stopped'),
      };
    });
  }
}
