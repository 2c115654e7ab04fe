import type { ChartDefinition, TransitionDefinition } from '../../machines/chart-definition.ts';
import { graphOf, nameOf, type Shape } from '../../src/inspector/bot/chart/graph.ts';

/** The prefix keeps a state's name from being one of Mermaid's keywords. */
const idOf = (shape: string): string => `s_${shape.trim().replace(/\W/g, '_')}`;

function titleOf({ kind, states }: Shape): string {
  if (kind === 'any') return 'any state';
  const names = states.map(({ path, invokes }) =>
    [...new Set([nameOf(path), ...invokes.map(({ id }) => id)])].join(' ▸ '),
  );
  return names.join(', ');
}

/** A guard's code is left out, since it depends on what compiled it. */
function wordsFor({ event, guard }: TransitionDefinition): string {
  if (guard === 'childFailed') return 'failed';
  return `${event === 'always' ? 'at once' : event}${guard ? '?' : ''}`;
}

/** A chart as a Mermaid state diagram, with the shapes and arrows that the inspector draws. */
export function mermaidOf(chart: ChartDefinition): string {
  const { shapes, arrows } = graphOf(chart, false);
  const within = (parent: string): string[] =>
    shapes
      .filter((shape) => shape.parent === parent)
      .flatMap((shape) => {
        const id = idOf(shape.id);
        const state = `state "${titleOf(shape)}" as ${id}`;
        return [
          ...(shape.kind === 'compound' ? [`${state} {`, ...within(shape.id), '}'] : [state]),
          ...(shape.states[0]?.isInitial ? [`[*] --> ${id}`] : []),
        ];
      })
      .map((line) => `  ${line}`);
  const moves = arrows.map(({ from, to, places }) => {
    const words = new Set(places.map((place) => wordsFor(chart.transitions[place])));
    return `  ${idOf(from)} --> ${idOf(to)}: ${[...words].join(', ')}`;
  });
  return ['stateDiagram-v2', ...within(''), ...moves].join('\n');
}
