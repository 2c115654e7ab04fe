import { expect, test } from 'vitest';
import { StateMachine } from 'xstate';
import { session } from '../../machines/session/session.ts';
import { chartsPage } from './charts-page.ts';

const tasks = Object.values(import.meta.glob('../../machines/tasks/*.ts', { eager: true }))
  .flatMap(Object.values)
  .filter((exported) => exported instanceof StateMachine);

test('docs/charts.md draws the machines as they are; "npx vitest run test/docs/charts --update" writes it', () =>
  expect(chartsPage(session, tasks)).toMatchFileSnapshot('../../docs/charts.md'));
