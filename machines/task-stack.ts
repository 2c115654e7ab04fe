import type { AnyActorRef, AnyEventObject, AnyMachineSnapshot, EventObject } from 'xstate';
import { type Alarms, setAlarm, takeAlarm } from './alarms.ts';
import type { ChartContext, Reflex, Watch } from './chart.ts';

/** A chart that raises this many events in one frame is going round in circles. */
const MAX_EVENTS_PER_FRAME = 100;
const EVERY_FACT = -1;

export interface Layer {
  actor: AnyActorRef;
  snapshot: AnyMachineSnapshot;
  context: ChartContext;
  watches: Watch[];
  /** What its watches wait for, and its context's deadline: with neither due, a wake reads nothing else of it. */
  facts: number;
  deadlineMs: number;
  child: AnyActorRef | undefined;
}

/**
 * A bot's chain of invoked charts, from its session down to its innermost Task, and what wakes them.
 * Waits are read from the charts' present states, so a stopped or crashed chart leaves none behind.
 */
export class TaskStack {
  readonly layers: Layer[] = [];
  /** Every fact that some layer waits for, and the earliest deadline: all that a quiet frame looks at. */
  facts = 0;
  deadlineMs = 0;
  /** Goes up when the session chart moves, or a chart begins or ends. */
  revision = 0;
  readonly #root: AnyActorRef;
  readonly #alarms: Alarms;

  constructor(root: AnyActorRef, alarms: Alarms) {
    this.#root = root;
    this.#alarms = alarms;
    this.#refresh();
  }

  /** Raises events, outer charts first, until every chart is waiting again. */
  wake(changedFacts: number, nowMs: number): void {
    const alarmed = takeAlarm(this.#alarms, nowMs);
    this.#settle(changedFacts, nowMs, alarmed < 0 ? this.layers.length : alarmed);
  }

  wakeAll(nowMs: number): void {
    setAlarm(this.#alarms, nowMs);
    this.wake(EVERY_FACT, nowMs);
  }

  /** An event from outside, for the session chart. */
  send(event: AnyEventObject, nowMs: number): void {
    this.#root.send(event);
    this.#settle(0, nowMs, this.#refresh());
  }

  /** Layers from `freshFrom` down have just changed state or have an alarm, so their watches run whatever the facts. */
  #settle(changedFacts: number, nowMs: number, freshFrom: number): void {
    let events = 0;
    for (let depth = 0; depth < this.layers.length; depth++) {
      const { actor, snapshot } = this.layers[depth];
      this.#alarms.asker = depth;
      const event = dueEvent(this.layers[depth], depth < freshFrom ? changedFacts : EVERY_FACT, nowMs);
      this.#alarms.asker = 0;
      if (!event) continue;
      if (++events > MAX_EVENTS_PER_FRAME) {
        throw new Error(
          `${snapshot.machine.id} keeps raising ${'type' in event ? event.type : 'a reflex'} in ${JSON.stringify(snapshot.value)}`,
        );
      }
      if (typeof event === 'function') {
        event();
        depth--;
        continue;
      }
      actor.send(event);
      freshFrom = Math.min(this.#refresh(), depth);
      depth = freshFrom - 1;
    }
  }

  /** Returns the depth of the first layer that changed. */
  #refresh(): number {
    const { layers } = this;
    let firstChanged = Number.POSITIVE_INFINITY;
    let depth = 0;
    this.facts = 0;
    this.deadlineMs = Number.POSITIVE_INFINITY;
    for (let actor: AnyActorRef | undefined = this.#root; actor; depth++) {
      const snapshot: AnyMachineSnapshot = actor.getSnapshot();
      if (snapshot.status === 'error') throw snapshot.error;
      if (layers[depth]?.snapshot !== snapshot) {
        firstChanged = Math.min(firstChanged, depth);
        if (depth === 0 || layers[depth]?.actor !== actor) this.revision++;
        layers[depth] = layerOf(actor, snapshot);
      }
      const layer = layers[depth];
      this.facts |= layer.facts;
      this.deadlineMs = Math.min(this.deadlineMs, layer.deadlineMs);
      actor = layer.child;
    }
    if (layers.length > depth) this.revision++;
    layers.length = depth;
    return firstChanged;
  }
}

function layerOf(actor: AnyActorRef, snapshot: AnyMachineSnapshot): Layer {
  const { context } = snapshot;
  const watches: Watch[] = [];
  let facts = 0;
  // `getMeta` gives the same, by way of an object that is keyed by state.
  for (const { meta } of snapshot._nodes) {
    if (!meta) continue;
    watches.push(meta);
    facts |= meta.facts;
  }
  const [child] = Object.values<AnyActorRef | undefined>(snapshot.children);
  return { actor, snapshot, context, watches, facts, deadlineMs: context.deadlineMs, child };
}

function dueEvent(layer: Layer, facts: number, nowMs: number): EventObject | Reflex | undefined {
  if (facts === EVERY_FACT || (facts & layer.facts) !== 0) {
    for (const watch of layer.watches) {
      const event = (facts === EVERY_FACT || (facts & watch.facts) !== 0) && watch.check(layer.context);
      if (event) return typeof event === 'string' ? { type: event } : event;
    }
  }
  return nowMs >= layer.deadlineMs ? { type: 'overdue' } : undefined;
}
