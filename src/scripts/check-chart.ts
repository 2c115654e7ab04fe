import { isAsyncFunction } from 'node:util/types';
import { type AnyStateMachine, type AnyStateNode, StateMachine } from 'xstate';
import { AVOID_MS } from '../decision/failure.ts';
import { suggest } from '../runtime/suggest.ts';

const REASONS = Object.keys(AVOID_MS);

/** All that is written in one state, however deep, but for its own states and the charts that it invokes. */
function partsOf({ config: { states: _, ...written } }: AnyStateNode): unknown[] {
  const parts = new Set<unknown>([written]);
  // XState's actions are functions that hold their arguments.
  for (const part of parts)
    if (part instanceof Object && !(part instanceof StateMachine))
      for (const inner of Object.values(part)) parts.add(inner);
  return [...parts];
}

const chartsInvokedBy = ({ machine, config }: AnyStateNode): [name: string, logic: unknown][] =>
  [config.invoke ?? []]
    .flat()
    .map(({ src }) => (typeof src === 'string' ? [src, machine.implementations.actors[src]] : ['src', src]));

function faultOf(state: AnyStateNode): string | undefined {
  const { config, meta, states } = state;
  const initial = typeof config.initial === 'object' ? config.initial.target : config.initial;
  if (initial && !Object.hasOwn(states, initial)) return `begins in ${initial}, which is none of its states`;
  if (config.after) return 'cannot use after; give it a deadline with within, and handle overdue';
  if (meta && (typeof meta.facts !== 'number' || typeof meta.check !== 'function'))
    return 'needs facts, from Fact, and a function check in its meta';
  for (const [name, logic] of chartsInvokedBy(state))
    if (!(logic instanceof StateMachine)) return `invokes ${name}, which is no chart that using was given`;
  for (const part of partsOf(state)) {
    if (isAsyncFunction(part)) return 'cannot have an async function; wait with meta';
    const { type, params } = (part ?? {}) as { type?: unknown; params?: unknown };
    if (type === 'fail' && typeof params === 'string' && !REASONS.includes(params))
      return `fails with ${params}; ${suggest(params, REASONS) ?? `a reason is one of ${REASONS.join(', ')}`}`;
  }
  return undefined;
}

/**
 * A script's types are not checked. This refuses, in a chart and those below it, what would otherwise be a baffling
 * crash much later, or would throw outside any bot's frame and end the process.
 */
export function checkChart(chart: AnyStateMachine): void {
  const states = new Set<AnyStateNode>([chart.root]);
  for (const state of states) {
    const fault = faultOf(state);
    if (fault) throw new Error(`${[state.machine.id, ...state.path].join('.')} ${fault}`);
    for (const inner of Object.values(state.states)) states.add(inner);
    for (const [, logic] of chartsInvokedBy(state)) states.add((logic as AnyStateMachine).root);
  }
}
