import { expect, test } from 'vitest';
import { Doorway } from '../../src/operator/doorway.ts';

test('fewer connections than the backlog of vMaNGOS wait for a greeting, and one that fails makes room', async () => {
  const doorway = new Doorway();
  let [inside, most] = [0, 0];
  const results = await Promise.allSettled(
    Array.from({ length: 30 }, (_, index) =>
      doorway.pass(async () => {
        most = Math.max(most, ++inside);
        await Promise.resolve();
        inside--;
        if (index < 10) throw new Error('timed out');
      }),
    ),
  );
  expect(most).toBe(4);
  expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(20);
});
