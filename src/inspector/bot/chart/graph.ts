import type {
  ChartDefinition,
  StateDefinition,
  TransitionDefinition,
} from '../../../../machines/chart-definition.ts';

/** What is drawn as one shape. A `bank` holds many states that are entered and left alike. */
export interface Shape {
  id: string;
  kind: 'state' | 'compound' | 'bank' | 'any';
  parent: string;
  states: StateDefinition[];
}

/** All the transitions from one shape to another. */
export interface Arrow {
  from: string;
  to: string;
  label: string;
  /** In the definition's `transitions`. */
  places: number[];
}

const BANK_FROM = 6;
/** With no more children than this, a state's transitions are drawn from each of them, and not from "any state". */
const FEW_HEIRS = 2;
const EVENTS_NAMED = 2;
const FAILED = 'failed';

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('.') + 1);

export const isWithin = (path: string, outer: string): boolean =>
  outer === '' || path === outer || path.startsWith(`${outer}.`);

export const isFailing = ({ targets }: TransitionDefinition): boolean => targets.includes(FAILED);

function shapesOf(states: StateDefinition[], transitions: TransitionDefinition[]): Shape[] {
  const likeness = ({ path, parent, type, isInitial }: StateDefinition): string =>
    type !== 'atomic' || isInitial
      ? path
      : JSON.stringify([
          parent,
          transitions.filter(({ source }) => source === path).map(({ event, targets }) => [event, targets]),
          transitions
            .filter(({ targets }) => targets.includes(path))
            .map(({ event, source }) => [event, source]),
        ]);
  const alike = new Map<string, StateDefinition[]>();
  for (const state of states) {
    const key = likeness(state);
    alike.set(key, [...(alike.get(key) ?? []), state]);
  }
  return [...alike.values()].flatMap((group): Shape[] => {
    const [{ path, parent = '' }] = group;
    if (group.length >= BANK_FROM)
      return [{ id: `${path} and the like`, kind: 'bank', parent, states: group }];
    return group.map((state) => ({
      id: state.path,
      kind: state.type === 'compound' || state.type === 'parallel' ? 'compound' : 'state',
      parent,
      states: [state],
    }));
  });
}

/** The first name that a guard calls or reads, as a hint of the whole. */
function conditionIn(guard: string): string {
  const [, not = '', name = ''] = /^(!?)(?:\w+\.)*(\w+)/.exec(guard) ?? [];
  return `if ${not}${name}…`;
}

function labelOf(transitions: TransitionDefinition[]): string {
  const names = transitions.map(({ event, guard }) =>
    event === 'always' ? guard && conditionIn(guard) : event,
  );
  const events = [...new Set(names.filter(Boolean))];
  return events.length > EVENTS_NAMED ? `${events[0]} +${events.length - 1}` : events.join(', ');
}

/** A chart as shapes and arrows. Nearly every state can fail, so those arrows are drawn only when asked for. */
export function graphOf(chart: ChartDefinition, withFailures: boolean): { shapes: Shape[]; arrows: Arrow[] } {
  const states = chart.states.filter(({ path }) => path !== '' && (withFailures || path !== FAILED));
  const shapes = shapesOf(states, chart.transitions);
  const shapeAt = new Map(shapes.flatMap(({ id, states }) => states.map(({ path }) => [path, id])));

  function originsOf(source: string, target: string, to: string): string[] {
    if (source === target || !isWithin(target, source)) return [shapeAt.get(source) as string];
    const heirs = shapes.filter(
      ({ parent, states }) => parent === source && states[0] && states[0].type !== 'final',
    );
    const others = heirs.filter(({ id }) => id !== to && !isWithin(to, id));
    if (heirs.length <= FEW_HEIRS && others.length > 0) return others.map(({ id }) => id);
    const id = `any of ${source}`;
    if (!shapes.some((shape) => shape.id === id))
      shapes.push({ id, kind: 'any', parent: source, states: [] });
    return [id];
  }

  const arrows: Arrow[] = [];
  for (const [place, { source, targets }] of chart.transitions.entries()) {
    for (const target of targets) {
      const to = shapeAt.get(target);
      if (to === undefined) continue;
      for (const from of originsOf(source, target, to)) {
        const known = arrows.find((arrow) => arrow.from === from && arrow.to === to);
        if (known) known.places.push(place);
        else arrows.push({ from, to, label: '', places: [place] });
      }
    }
  }
  for (const arrow of arrows) arrow.label = labelOf(arrow.places.map((place) => chart.transitions[place]));
  return { shapes, arrows };
}
