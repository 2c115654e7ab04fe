import Elk from 'elkjs/lib/elk.bundled.js';
import { expect, test } from 'vitest';
import { StateMachine } from 'xstate';
import { chart, endings, fail, orFail } from '../../machines/chart.ts';
import {
  chartDefinitionSchema,
  definitionOf,
  definitionsFrom,
  machineAt,
} from '../../machines/chart-definition.ts';
import { session } from '../../machines/session/session.ts';
import { graphOf, isFailing } from '../../src/inspector/bot/chart/graph.ts';
import { fitted } from '../../src/inspector/bot/chart/lanes.ts';
import { layOut } from '../../src/inspector/bot/chart/layout.ts';

const exported = Object.values(
  import.meta.glob(['../../machines/**/*.ts', '../../actors/**/*.ts'], { eager: true }),
)
  .flatMap(Object.values)
  .map((value) => value?.machine ?? value)
  .filter((value) => value instanceof StateMachine);
const charts = Object.values(definitionsFrom(exported));

test('every machine serialises, with each transition and each invoked chart accounted for', () => {
  expect(exported.length).toBeGreaterThan(70);
  for (const definition of charts) {
    expect(chartDefinitionSchema.parse(JSON.parse(JSON.stringify(definition)))).toEqual(definition);
    const paths = definition.states.map(({ path }) => path);
    expect(paths).toEqual(expect.arrayContaining(definition.transitions.flatMap(({ targets }) => targets)));
    for (const { key, id } of definition.states.flatMap(({ invokes }) => invokes))
      expect(machineAt(key).id).toBe(id);
  }
});

test.each([true, false])(
  'a drawing leaves out nothing but, if asked, the ways to fail (%s)',
  (withFailures) => {
    for (const definition of charts) {
      const { shapes, arrows } = graphOf(definition, withFailures);
      const ids = shapes.map(({ id }) => id);
      const moves = definition.transitions.flatMap((transition, place) =>
        transition.targets.length > 0 && (withFailures || !isFailing(transition)) ? place : [],
      );
      expect(new Set(arrows.flatMap(({ places }) => places)), definition.id).toEqual(new Set(moves));
      expect(ids).toEqual(expect.arrayContaining(arrows.flatMap(({ from, to }) => [from, to])));
      const hidden = definition.states.filter(
        (state) => !shapes.some(({ states }) => states.includes(state)),
      );
      expect(hidden.filter(({ path }) => path !== '' && (withFailures || path !== 'failed'))).toEqual([]);
    }
  },
);

test("an Activity's Objectives are drawn as one bank", () => {
  const quest = Object.values(definitionsFrom([session])).find(({ id }) => id === 'quest');
  const { shapes, arrows } = graphOf(quest, false);
  expect(shapes.map(({ kind }) => kind)).toEqual(['state', 'bank', 'state']);
  expect(arrows.map(({ label }) => label).sort()).toEqual(['chosen', 'finished', 'overtaken, done']);
});

test('the stack folds from the Objective inwards, then the Activity, and never the innermost or a lane opened by hand', () => {
  const stack = [0, 1, 2, 3, 4].map((depth) => ({ depth, level: {}, layout: { width: 500, height: 100 } }));
  const openIn = (height, chosen = {}) =>
    fitted(stack, { width: 800, height }, chosen).flatMap(({ depth, isOpen }) => (isOpen ? depth : []));
  expect([600, 500, 400, 300, 100].map((height) => openIn(height))).toEqual([
    [1, 2, 3, 4],
    [1, 3, 4],
    [1, 4],
    [4],
    [4],
  ]);
  expect(openIn(400, { 2: true })).toEqual([2, 4]);
});

test.each(['session', 'revive', 'fly'])(
  'the long chart %s fits the panel, and its arrows reach their states',
  async (id) => {
    const tools = { elk: new Elk(), widthOf: (text, pixels) => text.length * pixels * 0.55 };
    const { width, states, arrows } = await layOut(
      charts.find((chart) => chart.id === id),
      false,
      tools,
    );
    expect(width).toBeLessThan(1040);
    for (const { state, x, y, width, height } of states.filter(({ isBanked }) => !isBanked))
      for (const { points } of arrows.filter(({ to }) => to === state.path)) {
        const end = points.at(-1);
        expect(Math.max(x - end.x, end.x - x - width, y - end.y, end.y - y - height), state.path).toBeCloseTo(
          0,
        );
      }
  },
);

test('machines with one id are told apart, and guards and actions are given as written', () => {
  const leaf = () => chart().using({}).createMachine({ id: 'twin', initial: 'done', states: endings });
  const [first, second] = [leaf(), leaf()];
  const parent = chart()
    .using({ first, second })
    .createMachine({
      id: 'parent',
      initial: 'one',
      states: {
        one: { invoke: { src: 'first', onDone: orFail('two') } },
        two: {
          invoke: { src: 'second' },
          on: { overdue: { guard: ({ context }) => context.tries > 2, ...fail('stuck') } },
        },
        ...endings,
      },
    });
  const { states, transitions } = definitionOf(parent);
  expect(machineAt(states[1].invokes[0].key)).toBe(first);
  expect(machineAt(states[2].invokes[0].key)).toBe(second);
  expect(transitions).toEqual([
    { source: 'one', targets: ['failed'], event: 'done', guard: 'childFailed', actions: ['failAsChildDid'] },
    { source: 'one', targets: ['two'], event: 'done', actions: [] },
    {
      source: 'two',
      targets: ['failed'],
      event: 'overdue',
      guard: 'context.tries > 2',
      actions: ['fail stuck'],
    },
  ]);
});
