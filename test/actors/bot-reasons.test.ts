import { expect, test } from 'vitest';
import { explain } from '../../actors/bot-reasons.ts';
import { packBot } from '../../actors/bot-snapshot.ts';
import { characterOf } from '../../src/decision/words/character.ts';
import { fleetOf } from '../support/fleet.ts';

async function oneBot(type, options = {}) {
  const stage = await fleetOf({ bots: 1, activity: { type }, class: 'mage', ...options });
  const [name] = stage.names;
  const why = () => explain(stage.bot(name), stage.simulation.fleet);
  const until = async (type) => {
    await stage.run(300, () => why().objective?.type === type);
    return why().objective;
  };
  return { ...stage, name, why, until };
}

test('a hunt names its prey, the dearer prey beside it, and what would have come first', async () => {
  const { until, why } = await oneBot('grind');
  expect(why().absence).toMatch(/its session is/);
  const hunt = await until('hunt');
  const [{ title, candidates }] = hunt.comparisons;
  expect({ title, aim: hunt.aim }).toEqual({ title: 'Prey in view', aim: `kill ${candidates[0].name}` });
  expect(candidates[1].price).toBeGreaterThanOrEqual(candidates[0].price);
  expect(hunt.reason).toBe('it sees prey that it can take on');
  expect(hunt.passed.slice(0, 3)).toEqual([
    'it is dead or in danger',
    'its master has given an order',
    'it has a corpse to loot',
  ]);
  expect(await until('collect')).toMatchObject({ reason: 'it has a corpse to loot', comparisons: [] });
});

test('it says who gave the Activity, and under auto what else was weighed', async () => {
  const { until, why, simulation, name, run } = await oneBot('auto');
  await until('hunt');
  const { activity, agenda } = why();
  expect(activity.reason).toMatch(/^auto chose \d+ quests/);
  expect(activity.options[0].score).toBeGreaterThan(activity.options[1].score);
  expect(agenda.steps.some(({ what, count }) => /^(kill|get) /.test(what) && count > 1)).toBe(true);
  simulation.fleet.control({ bot: name, command: 'replace', activity: { type: 'grind' } });
  await run(1);
  expect(why().activity).toEqual({ type: 'grind', reason: 'the operator ordered it', options: undefined });
});

test('every Objective of ten minutes has a reason, and asking changes nothing in the bot', async () => {
  const { run, why, bot, name } = await oneBot('auto');
  const reasons = new Map();
  await run(600, () => {
    const { objective } = why();
    if (objective) reasons.set(objective.reason, objective.aim);
    return false;
  });
  expect(reasons.size).toBeGreaterThan(4);
  expect(reasons.get(undefined)).toBeUndefined();
  const before = Buffer.from(packBot(bot(name).snapshot()));
  why();
  characterOf(bot(name).mind);
  expect(before.equals(packBot(bot(name).snapshot()))).toBe(true);
});

test('the character is described as the realm has it', async () => {
  const { run, bot, name, book, until } = await oneBot('quest');
  await until('collect');
  await run(60);
  const { gear, bags, auras, quests, money } = characterOf(bot(name).mind);
  expect(gear.mainHand).toMatchObject({
    count: 1,
    figures: [expect.stringMatching(/^\d+–\d+ in [\d.]+ s$/)],
  });
  expect(bags).toMatchObject([{ name: 'Backpack', slots: 16 }]);
  expect(bags[0].items.length).toBeGreaterThan(1);
  expect(auras.some(({ isHarmful }) => !isHarmful)).toBe(true);
  expect(quests.flatMap(({ goals }) => goals).some(({ done }) => done > 0)).toBe(true);
  expect(money).toBe(`${book(name).copper}c`);
});
