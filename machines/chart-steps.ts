import type {
  AnyActorRef,
  AnyEventObject,
  AnyMachineSnapshot,
  AnyStateMachine,
  AnyStateNode,
  AnyTransitionDefinition,
  InspectionEvent,
} from 'xstate';
import type { FailureReason } from '../src/decision/failure.ts';

/** One move of one chart: its start, or its answer to an event. Several may fall within a frame. */
export interface ChartStep {
  /** 0 is the session, 1 the Activity, 2 the Objective, and the rest are Tasks. */
  depth: number;
  machine: AnyStateMachine;
  /** `xstate.init` at the start. It may hold the `Bot` handle, so never serialise it as it is. */
  event: AnyEventObject;
  /** None at the start, and none if the event was ignored. */
  transitions: AnyTransitionDefinition[];
  /** Paths of states, outermost first: `inWorld`, `inWorld.grind`. */
  entered: string[];
  /** The innermost state before and after. */
  from: string | undefined;
  to: string;
  /** Set if this step ended the chart, and it failed. */
  failure: FailureReason | undefined;
}

export const pathOf = (node: AnyStateNode): string => node.path.join('.');

const outermostFirst = (nodes: AnyStateNode[]): AnyStateNode[] =>
  [...nodes].sort((a, b) => a.order - b.order);

/** The states that a chart is in, outermost first, beginning with its root. */
export const statesOf = (snapshot: AnyMachineSnapshot): AnyStateNode[] => outermostFirst(snapshot._nodes);

const initialStatesOf = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...(node.type === 'parallel' ? Object.values(node.states) : node.initial.target).flatMap(initialStatesOf),
];

const depthOf = ({ _parent }: AnyActorRef): number => (_parent ? 1 + depthOf(_parent) : 0);

const innermostOf = (nodes: AnyStateNode[]): string => pathOf(nodes[nodes.length - 1]);

/**
 * Turns the inspection events of an actor system into steps, each cause before its effect. XState itself
 * reports an invoked chart's first moves before the move that invoked it.
 */
export function stepReader(onStep: (step: ChartStep) => void): (inspected: InspectionEvent) => void {
  const latest = new WeakMap<AnyActorRef, AnyStateNode[]>();
  const untilStarted = new WeakMap<AnyActorRef, ChartStep[]>();

  return (inspected) => {
    const actor = inspected.actorRef as AnyActorRef & { logic: AnyStateMachine };
    const machine = actor.logic;
    if (!machine.root) return;
    if (inspected.type === '@xstate.actor') {
      const nodes = initialStatesOf(machine.root);
      latest.set(actor, nodes);
      untilStarted.set(actor, [
        {
          depth: depthOf(actor),
          machine,
          event: { type: 'xstate.init' },
          transitions: [],
          entered: nodes.slice(1).map(pathOf),
          from: undefined,
          to: innermostOf(nodes),
          failure: undefined,
        },
      ]);
    } else if (inspected.type === '@xstate.event' && inspected.event.type === 'xstate.init') {
      for (const step of untilStarted.get(actor) ?? []) onStep(step);
      untilStarted.delete(actor);
    } else if (inspected.type === '@xstate.microstep' && inspected.event.type !== 'xstate.stop') {
      const snapshot = inspected.snapshot as AnyMachineSnapshot;
      const transitions = inspected._transitions;
      const before = latest.get(actor) ?? statesOf(actor.getSnapshot());
      const after = statesOf(snapshot);
      const isTarget = (node: AnyStateNode): boolean =>
        transitions.some(({ target }) => target?.includes(node));
      latest.set(actor, after);
      const step: ChartStep = {
        depth: depthOf(actor),
        machine,
        event: inspected.event,
        transitions,
        entered: after.filter((node) => !before.includes(node) || isTarget(node)).map(pathOf),
        from: innermostOf(before),
        to: innermostOf(after),
        failure: snapshot.status === 'done' ? snapshot.context.failure : undefined,
      };
      const waiting = untilStarted.get(actor);
      if (waiting) waiting.push(step);
      else onStep(step);
    }
  };
}
