import { expect, test } from 'vitest';
import { fleetOf } from '../support/fleet.ts';

/** Gives each frame time for so many thoughts. */
function ration({ fleet }, thoughts) {
  const frame = Object.getPrototypeOf(fleet).frame.bind(fleet);
  fleet.frame = () => {
    let left = thoughts(fleet.nowMs);
    frame(() => left-- <= 0);
  };
}

test('with no time at all, bots still fight and stay in, and the rest log in once there is time', async () => {
  const { simulation, run, online, untilOnline, notices, deeds } = await fleetOf({
    bots: 6,
    slots: 4,
    activity: { type: 'grind' },
  });
  const { fleet } = simulation;
  await untilOnline(4);
  ration(simulation, () => 0);
  await run(2);
  fleet.setPolicy({ slots: 6 });
  await run(90);
  expect(online()).toHaveLength(4);
  expect(fleet.loader.describe()).toMatchObject({ strained: true, connected: 4, waiting: 2 });
  const killers = new Set(deeds.filter(({ kind }) => kind === 'killed').map(({ bot }) => bot));
  expect(killers).toEqual(new Set(online()));
  expect(simulation.violations).toEqual([]);
  expect(notices.filter(({ level }) => level !== 'info').map(({ text }) => text)).toEqual([
    expect.stringContaining('cannot keep up'),
  ]);

  ration(simulation, () => Number.POSITIVE_INFINITY);
  expect(await untilOnline(6, 10)).toBe(true);
  expect(fleet.loader.describe().strained).toBe(false);
});

test('those that have waited longest think first', async () => {
  const waits = new Map();
  let longest = 0;
  const tap = ({ name }) => {
    let wasHeld = false;
    return {
      held: () => {
        wasHeld = true;
      },
      framed: () => {
        waits.set(name, wasHeld ? waits.get(name) + 1 : 0);
        longest = Math.max(longest, waits.get(name));
        wasHeld = false;
      },
    };
  };
  const { simulation, run, untilOnline } = await fleetOf({ bots: 6, activity: { type: 'grind' }, tap });
  await untilOnline();
  ration(simulation, (nowMs) => Number(nowMs % 100 === 0));
  await run(40);
  expect(simulation.fleet.thoughtsPutOff).toBeGreaterThan(500);
  expect(longest).toBeLessThanOrEqual(6 * 2);
});
