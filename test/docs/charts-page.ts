import type { AnyStateMachine } from 'xstate';
import { type ChartDefinition, definitionsFrom } from '../../machines/chart-definition.ts';
import { isFailing } from '../../src/inspector/bot/chart/graph.ts';
import { mermaidOf } from './mermaid.ts';

const INTRODUCTION = `# The statecharts

Every built-in chart of a bot, [level by level](architecture.md#a-bots-charts). The [inspector](inspector.md#the-statechart) shows them live, with their guards and actions.

This page is generated from the machines, and a test fails when it is out of date. To write it again:

\`\`\`sh
npx vitest run test/docs/charts --update
\`\`\`

| Drawn | Means |
|---|---|
| \`closing ▸ goTo\` | The state \`closing\`, which invokes the chart \`goTo\` |
| A box of many names | States that are entered and left alike. Without ▸, each invokes the chart of its own name |
| \`any state\` | Any state of the chart, or of the frame that it is in |
| \`done\`, \`failed\` on an arrow | The invoked chart has ended; it has failed |
| \`overdue\` | The deadline has passed |
| \`?\` | Only if a guard allows |

Events that leave a chart in its state are not drawn. Nor are the arrows into the state \`failed\`: their [reasons](api.md#failures) are listed under the diagram.`;

const invokedBy = (charts: ChartDefinition[]): string[] => [
  ...new Set(charts.flatMap(({ states }) => states.flatMap(({ invokes }) => invokes.map(({ id }) => id)))),
];

const linksTo = (ids: string[]): string => ids.map((id) => `[${id}](#${id.toLowerCase()})`).join(', ');

function failuresOf({ transitions }: ChartDefinition): string[] {
  const failing = transitions.filter(isFailing);
  const actions = new Set(failing.flatMap(({ actions }) => actions));
  const reasons = [...actions].flatMap((action) => /^fail (\w+)$/.exec(action)?.[1] ?? []).sort();
  const isWorkedOut = failing.some(
    ({ actions }) => !actions.some((action) => /^fail( |AsChildDid)/.test(action)),
  );
  return [
    ...reasons.map((reason) => `\`${reason}\``),
    ...(actions.has('failAsChildDid') ? ["the invoked chart's"] : []),
    ...(isWorkedOut ? ['one that it works out'] : []),
  ];
}

function entryOf(chart: ChartDefinition): string {
  const invoked = invokedBy([chart]).sort();
  const failures = failuresOf(chart);
  const notes = [
    invoked.length > 0 && `Invokes ${linksTo(invoked)}.`,
    failures.length > 0 && `Reasons to fail: ${failures.join(', ')}.`,
  ];
  return [`### ${chart.id}`, `\`\`\`mermaid\n${mermaidOf(chart)}\n\`\`\``, ...notes.filter(Boolean)].join(
    '\n\n',
  );
}

/** The text of `docs/charts.md`. An Activity may invoke a Task itself, so `tasks` tells those from Objectives. */
export function chartsPage(session: AnyStateMachine, tasks: AnyStateMachine[]): string {
  const [root, ...rest] = Object.values(definitionsFrom([session]));
  rest.sort((one, other) => one.id.localeCompare(other.id, 'en'));
  const activities = rest.filter(({ id }) => invokedBy([root]).includes(id));
  const below = rest.filter((chart) => !activities.includes(chart));
  const objectives = below.filter(
    ({ id }) => invokedBy(activities).includes(id) && !tasks.some((task) => task.id === id),
  );
  const levels = Object.entries({
    'The session': [root],
    Activities: activities,
    Objectives: objectives,
    Tasks: below.filter((chart) => !objectives.includes(chart)),
  });
  const contents = levels.map(([level, charts]) => `| ${level} | ${linksTo(charts.map(({ id }) => id))} |`);
  const sections = levels.flatMap(([level, charts]) => [`## ${level}`, ...charts.map(entryOf)]);
  return `${[INTRODUCTION, ['| Level | Charts |', '|---|---|', ...contents].join('\n'), ...sections].join('\n\n')}\n`;
}
