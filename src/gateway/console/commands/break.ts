import { z } from 'zod';
import { definitionsFrom } from '../../../../machines/chart-definition.ts';
import { sessionFor } from '../../../../machines/session/session-for.ts';
import { AVOID_MS, type FailureReason } from '../../../decision/failure.ts';
import { describeBreakpoint } from '../../clock/breakpoint-words.ts';
import type { BreakKind, Breakpoint } from '../../clock/breakpoints.ts';
import { clockOf } from '../../clock/clock.ts';
import { counted } from '../../counting.ts';
import { badRequest } from '../../refusal.ts';
import type { Subject } from '../../subject.ts';
import { breakpointStateOf } from '../../topics/clock.ts';
import { type Standing, selector } from '../arguments.ts';
import { type Argument, type Command, defineCommand, PASSING_CHANGE } from '../command.ts';
import { advice } from '../pairs.ts';
import { line, type Result, table } from '../result.ts';

const REASONS = Object.keys(AVOID_MS) as [FailureReason];
const KINDS = ['failure', 'death', 'stall', 'crash', 'difference', 'list', 'clear'];

const bots: Argument<Standing> = { ...selector(), isOptional: true };

/** Of the real machines, as `chart.path`. */
const stateNames = ({ repertoire }: Subject): string[] => [
  ...new Set(
    Object.values(definitionsFrom([sessionFor(repertoire)])).flatMap(({ id, states }) =>
      states.flatMap(({ path }) => (path ? `${id}.${path}` : [])),
    ),
  ),
];

function adviceOn(typed: string, names: string[]): string {
  const lowered = typed.toLowerCase();
  const [chart] = lowered.split('.');
  const ofChart = names.filter((name) => name.toLowerCase().startsWith(`${chart}.`));
  const last = lowered.slice(lowered.lastIndexOf('.') + 1);
  const sameEnd = (ofChart.length > 0 ? ofChart : names).filter((name) =>
    name.toLowerCase().endsWith(`.${last}`),
  );
  if (sameEnd.length > 0) return `; did you mean ${sameEnd.slice(0, 5).join(' or ')}?`;
  return (
    advice(typed, ofChart.length > 0 ? ofChart : [...names, ...KINDS]) ||
    '; a state is written as CHART.STATE, and Tab lists them'
  );
}

const state: Argument<string> = {
  label: 'CHART.STATE',
  about: 'a state as the inspector shows it, such as session.inWorld.grind',
  read([{ text }], subject) {
    const names = stateNames(subject);
    const found = names.find((name) => name.toLowerCase() === text.toLowerCase());
    if (found) return found;
    throw badRequest(`there is no state ${text}${adviceOn(text, names)}`);
  },
  complete([{ text }], subject) {
    const names = stateNames(subject);
    if (text.includes('.')) return names.map((name) => ({ text: `${name} ` }));
    return Array.from(new Set(names.map((name) => name.split('.')[0])), (chart) => ({ text: `${chart}.` }));
  },
};

const chosen: Argument<Breakpoint[]> = {
  label: 'ID',
  about: 'as break list shows it, or all',
  read([{ text }], subject) {
    const { all } = clockOf(subject).breakpoints;
    if (text.toLowerCase() === 'all') return [...all];
    const found = all.filter(({ id }) => `${id}` === text);
    if (found.length > 0) return found;
    throw badRequest(`there is no breakpoint ${text}; break list shows them`);
  },
  complete: (_, { clock }) => [
    { text: 'all ' },
    ...(clock?.breakpoints.all ?? []).map((one) => ({ text: `${one.id} `, about: describeBreakpoint(one) })),
  ],
};

function set(subject: Subject, kind: BreakKind, scope: Standing, what?: string): Result {
  const { breakpoints, player } = clockOf(subject);
  if (kind === 'stall' && player) throw badRequest('a recording does not say when a bot stalled');
  if (kind === 'difference' && !player) throw badRequest('only a replay can differ from a recording');
  const data = breakpointStateOf(breakpoints.add(kind, what, scope));
  return { data, blocks: [line(`breakpoint ${data.id}: ${describeBreakpoint(data)}, for ${data.bots}`)] };
}

const onState = defineCommand({
  name: 'break',
  summary: 'Pauses at the end of any frame in which a bot enters a state',
  details:
    'A state that is left within the frame counts too. With no selector it is for every bot, and a selector is ' +
    'asked at the time of the hit.',
  examples: ['break fight.closing Maren', 'break session.disconnected'],
  ...PASSING_CHANGE,
  arguments: { state, bots },
  run: ({ subject }, values) => set(subject, 'state', values.bots, values.state),
});

const onFailure = defineCommand({
  name: 'break failure',
  summary: 'Pauses when an Objective fails',
  examples: ['break failure', 'break failure reason=stuck class=mage'],
  ...PASSING_CHANGE,
  arguments: { bots },
  options: { reason: z.enum(REASONS).optional().describe('for this reason only') },
  run: ({ subject }, values) => set(subject, 'failure', values.bots, values.reason),
});

const onIncident = (kind: BreakKind, summary: string): Command =>
  defineCommand({
    name: `break ${kind}`,
    summary,
    ...PASSING_CHANGE,
    arguments: { bots },
    run: ({ subject }, values) => set(subject, kind, values.bots),
  });

const list = defineCommand({
  name: 'break list',
  summary: 'Lists the breakpoints',
  run({ subject }) {
    const data = clockOf(subject).breakpoints.all.map(breakpointStateOf);
    const rows = data.map((one) => [one.id, describeBreakpoint(one), one.bots, one.hits]);
    return {
      data,
      blocks: [rows.length > 0 ? table(['Id', 'On', 'Bots', 'Hits'], rows) : line('none is set')],
    };
  },
});

const clear = defineCommand({
  name: 'break clear',
  summary: 'Removes a breakpoint, or all of them',
  examples: ['break clear 2', 'break clear all'],
  ...PASSING_CHANGE,
  arguments: { gone: chosen },
  run({ subject }, { gone }) {
    clockOf(subject).breakpoints.remove(gone);
    return {
      data: gone.map(breakpointStateOf),
      blocks: [line(`cleared ${counted(gone.length, 'breakpoint')}`)],
    };
  },
});

export const breakCommands = [
  onState,
  onFailure,
  onIncident('death', 'Pauses when a bot dies'),
  onIncident('stall', 'Pauses when the watchdog finds that a bot has stalled'),
  onIncident('crash', 'Pauses when a bot crashes'),
  onIncident('difference', 'Pauses a replay where a bot leaves its recording'),
  list,
  clear,
];
