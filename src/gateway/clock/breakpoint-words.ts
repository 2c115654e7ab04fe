import type { Breakpoint } from './breakpoints.ts';

// The page imports this file, so it imports only types.

/** `fight.closing`, `any death` or `failure: stuck`. */
export function describeBreakpoint({ kind, what }: Pick<Breakpoint, 'kind' | 'what'>): string {
  if (what === undefined) return `any ${kind}`;
  return kind === 'state' ? what : `${kind}: ${what}`;
}
