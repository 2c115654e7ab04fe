import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packBot } from '../../actors/bot-snapshot.ts';
import { labelOf, Recorder } from '../../src/recording/recorder.ts';
import { replayRecording } from '../../src/recording/replay.ts';
import { scratchFolder } from '../cli/botsys.ts';
import { dungeonOf, expedition, world } from './stage.ts';

/** Prime, so that the restores keep step with nothing. */
const EVERY_FRAMES = 7;

const { boss, brute, along } = dungeonOf(1);
const spawns = [
  ...[45, 46, 47].map((yards) => ({ entry: brute, ...along(yards) })),
  { entry: boss, ...along(80) },
];

test("a party's run replays identically, and so does one member's part alone", async () => {
  const file = join(scratchFolder(), 'run.rec');
  const recorder = new Recorder({ atlas: labelOf(world, { worldSeed: 1, bots: 1 }), file, onNotice() {} });
  const run = await expedition(1, { spawns, realm: { recorder } });
  expect(await run.untilCleared(200)).toBe(true);
  run.simulation.close();
  await recorder.close();

  const replay = (options) => replayRecording(file, options, async () => run.atlas.altered({}));
  const whole = { firstDifference: null, identical: true, endsEarly: null };
  const exact = await replay({});
  expect(exact).toMatchObject({ ...whole, bots: 5 });
  expect(exact.frames / 20).toBeGreaterThan(run.simulation.seconds - 2);
  expect(await replay({ bot: 'Bren' })).toMatchObject({ ...whole, bots: 1 });
  expect(await replay({ mode: 'view' })).toMatchObject({ ...whole, bots: 5 });
});

test('members that are restored in mid-pull and mid-fight send the same packets', async () => {
  const undisturbed = await expedition(1, { spawns });
  expect(await undisturbed.untilCleared(200)).toBe(true);

  const run = await expedition(1, { spawns });
  const { fleet } = run.simulation;
  const restored = new Set();
  let frames = 0;
  await run.untilCleared(200, () => {
    if (frames++ % EVERY_FRAMES !== 0) return;
    for (const name of run.names) {
      const bot = fleet.bots.get(name.toLowerCase());
      const { objective } = bot.summary();
      if (objective !== 'battle' && objective !== 'pull') continue;
      restored.add(`${name} ${objective}`);
      fleet.restore(name, packBot(bot.snapshot()));
    }
  });
  expect([...restored]).toEqual(
    expect.arrayContaining(['Alda pull', ...run.names.map((name) => `${name} battle`)]),
  );
  expect(run.simulation.digest).toBe(undisturbed.simulation.digest);
});
