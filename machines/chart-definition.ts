import { type AnyStateMachine, type AnyStateNode, type AnyTransitionDefinition, StateMachine } from 'xstate';
import { z } from 'zod';
import { Fact } from '../src/client/facts.ts';
import type { Watch } from './chart.ts';
import { pathOf } from './chart-steps.ts';

const MAX_CODE_LENGTH = 160;

const stateSchema = z.object({
  path: z.string().describe('Such as `inWorld.grind`. The root is the empty path.'),
  parent: z.string().optional(),
  type: z.enum(['atomic', 'compound', 'parallel', 'final', 'history']),
  isInitial: z.boolean(),
  waitsFor: z.array(z.string()).describe('The facts that wake it.'),
  invokes: z.array(z.object({ id: z.string(), key: z.string() })),
  entry: z.array(z.string()),
  exit: z.array(z.string()),
});

const transitionSchema = z.object({
  source: z.string(),
  targets: z.array(z.string()).describe('Empty if it stays where it is.'),
  event: z.string().describe('`done` when the invoked chart ends, and `always` if it needs no event.'),
  guard: z.string().optional(),
  actions: z.array(z.string()),
});

export const chartDefinitionSchema = z.object({
  key: z.string().describe('Unlike ids, keys never repeat. They hold while the process runs.'),
  id: z.string(),
  states: z.array(stateSchema).describe('In the order in which they are written, parents first.'),
  transitions: z.array(transitionSchema),
});

export type StateDefinition = z.output<typeof stateSchema>;
export type TransitionDefinition = z.output<typeof transitionSchema>;
export type ChartDefinition = z.output<typeof chartDefinitionSchema>;

export const factNames = (facts: number): string[] =>
  Object.entries(Fact).flatMap(([name, bit]) => (facts & bit ? name : []));

export function eventName(type: string): string {
  if (type === '') return 'always';
  return /^xstate\.(done|error|init|after)/.exec(type)?.[1] ?? type;
}

/** A guard or an action as its author wrote it: by its name, or else by the body of its function. */
function codeOf(step: unknown): string {
  if (typeof step === 'string') return step;
  const { type, params, assignment } = step as { type?: string; params?: unknown; assignment?: object };
  if (typeof assignment === 'function') return `assign ${codeOf(assignment)}`;
  if (assignment) return `assign ${Object.keys(assignment).join(', ')}`;
  if (type) return ['string', 'number'].includes(typeof params) ? `${type} ${params}` : type;
  const code = String(step).replace(/\s+/g, ' ');
  const body = /^function (\w+)/.exec(code)?.[1] ?? code.replace(/^.*?=> /, '');
  return body.length > MAX_CODE_LENGTH ? `${body.slice(0, MAX_CODE_LENGTH)}…` : body;
}

const nodesOf = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values(node.states).flatMap(nodesOf),
];

const transitionsOf = (node: AnyStateNode): AnyTransitionDefinition[] => [
  ...(node.always ?? []),
  ...Array.from(node.transitions.values()).flat(),
];

const invokedBy = ({ invoke, machine }: AnyStateNode): AnyStateMachine[] =>
  invoke
    .map(({ src }) => (typeof src === 'string' ? machine.implementations.actors[src] : src))
    .filter((logic) => logic instanceof StateMachine);

const definitions = new WeakMap<AnyStateMachine, ChartDefinition>();
const places = new WeakMap<AnyTransitionDefinition, number>();

const keys = new WeakMap<AnyStateMachine, string>();
const keyed = new Map<string, WeakRef<AnyStateMachine>>();

export function keyOf(machine: AnyStateMachine): string {
  const key = keys.get(machine) ?? `${machine.id}-${keyed.size}`;
  if (!keys.has(machine)) keyed.set(key, new WeakRef(machine));
  keys.set(machine, key);
  return key;
}

export const machineAt = (key: string): AnyStateMachine | undefined => keyed.get(key)?.deref();

/** A machine as plain data, read from the machine itself. */
export function definitionOf(machine: AnyStateMachine): ChartDefinition {
  const known = definitions.get(machine);
  if (known) return known;
  const nodes = nodesOf(machine.root);
  const states = nodes.map(
    (node): StateDefinition => ({
      path: pathOf(node),
      parent: node.parent && pathOf(node.parent),
      type: node.type,
      isInitial: node.parent?.type === 'compound' && node.parent.initial.target.includes(node),
      waitsFor: factNames((node.meta as Watch | undefined)?.facts ?? 0),
      invokes: invokedBy(node).map((child) => ({ id: child.id, key: keyOf(child) })),
      entry: node.entry.map(codeOf),
      exit: node.exit.map(codeOf),
    }),
  );
  const transitions = nodes.flatMap(transitionsOf).map((transition, place): TransitionDefinition => {
    places.set(transition, place);
    return {
      source: pathOf(transition.source),
      targets: (transition.target ?? []).map(pathOf),
      event: eventName(transition.eventType),
      guard: transition.guard && codeOf(transition.guard),
      actions: transition.actions.map(codeOf),
    };
  });
  const definition = { key: keyOf(machine), id: machine.id, states, transitions };
  definitions.set(machine, definition);
  return definition;
}

/** Where a transition stands in its chart's `transitions`. */
export function placeOf(transition: AnyTransitionDefinition): number {
  definitionOf(transition.source.machine);
  return places.get(transition) as number;
}

/**
 * These machines and all that they can invoke, by key.
 *
 * @example Object.values(definitionsFrom([session])).map(({ id }) => id)
 */
export function definitionsFrom(roots: readonly AnyStateMachine[]): Record<string, ChartDefinition> {
  const machines = new Set(roots);
  for (const machine of machines)
    for (const child of nodesOf(machine.root).flatMap(invokedBy)) machines.add(child);
  return Object.fromEntries(Array.from(machines, definitionOf).map((chart) => [chart.key, chart]));
}
