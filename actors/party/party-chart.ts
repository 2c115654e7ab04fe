import { assign, setup } from 'xstate';

/** A player may take a minute to see an invitation, and the servers let it stand for that long. */
const FORMING_MS = 90_000;

export interface Outcome {
  cleared?: boolean;
  reason: string;
  /** A fresh instance would let it get further. */
  isWorthAnotherTry?: boolean;
}

interface PartyContext {
  /** When it stops waiting for what its present state waits for. */
  deadlineMs: number;
  outcome?: Outcome;
}

export type PartyEvent =
  /** It is to gather, or to gather anew, by this time. */
  { type: 'meet'; byMs: number } | { type: 'setOut' } | { type: 'end'; outcome: Outcome };

/** The life of a party. Like a bot's charts it hears nothing until something has come true: see `Party.look`. */
export const partyChart = setup({
  types: {} as { context: PartyContext; input: { nowMs: number }; events: PartyEvent },
}).createMachine({
  id: 'party',
  context: ({ input }) => ({ deadlineMs: input.nowMs + FORMING_MS }),
  on: {
    meet: { target: '.meeting', actions: assign({ deadlineMs: ({ event }) => event.byMs }) },
    end: { target: '.over', actions: assign({ outcome: ({ event }) => event.outcome }) },
  },
  initial: 'forming',
  states: {
    forming: { on: { setOut: 'running' } },
    meeting: { on: { setOut: 'running' } },
    running: { entry: assign({ deadlineMs: Number.POSITIVE_INFINITY }) },
    over: { type: 'final' },
  },
});
