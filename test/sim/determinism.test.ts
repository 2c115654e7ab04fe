import { expect, test } from 'vitest';
import { packBot } from '../../actors/bot-snapshot.ts';
import { chance, seededRandom } from '../../src/runtime/random.ts';
import { fleetOf } from '../support/fleet.ts';

const SECONDS = Number(process.env.DETERMINISM_SECONDS ?? 90);
const BOTS = Number(process.env.DETERMINISM_BOTS ?? 3);

async function digestOf(options, betweenFrames, seconds = SECONDS) {
  const { simulation } = await fleetOf({ bots: BOTS, activity: { type: 'grind' }, ...options });
  await simulation.run(seconds, () => void betweenFrames?.(simulation));
  expect(simulation.realm.books().every(({ kills }) => kills > 0)).toBe(true);
  return simulation.digest;
}

test('the digest depends on the seed, and on neither the link nor a restore at any frame', async () => {
  const digest = await digestOf({});
  expect(await digestOf({})).toBe(digest);
  expect(await digestOf({ seed: 2 })).not.toBe(digest);
  expect(await digestOf({ link: 'tcp' })).toBe(digest);

  const random = seededRandom('restores');
  let restores = 0;
  const restoreSome = ({ fleet, seconds }) => {
    for (const bot of [...fleet.bots.values()]) {
      if (seconds > 2 && !chance(random, 0.02)) continue;
      fleet.restore(bot.name, packBot(bot.snapshot()));
      restores++;
    }
  };
  expect(await digestOf({}, restoreSome)).toBe(digest);
  expect(restores).toBeGreaterThan(100);
}, 600_000);

test('looking at the bots changes nothing', async () => {
  const look = ({ fleet, nowMs }) => nowMs % 350 === 0 && [...fleet.bots.values()].map((bot) => bot.detail());
  expect(await digestOf({}, look, 60)).toBe(await digestOf({}, undefined, 60));
});

test('a bot whose idle frames are skipped sends what one that is given each frame does', async () => {
  expect(await digestOf({ tapsFor: () => [{ framed() {} }] })).toBe(await digestOf({}));
});
