import { expect, test } from 'vitest';
import { InjectedFault } from '../../harness/sim/faults/faults.ts';
import { liveSubject } from '../../src/gateway/subject.ts';
import { parties } from '../../src/gateway/topics/parties.ts';
import { trends } from '../../src/gateway/topics/trends.ts';
import { troubles } from '../../src/gateway/topics/troubles.ts';
import { dungeonOf, expedition, world } from '../dungeon/stage.ts';
import { fleetOf } from '../support/fleet.ts';

/** A replay's subject is one with no `live`. */
function look(topic, { fleet }, { isReplay = false, ...parameters } = {}) {
  const { live, ...replay } = liveSubject('embedded', fleet, {});
  return topic.open(isReplay ? replay : { live, ...replay }, topic.parameters.parse(parameters)).read();
}

test("experience an hour agrees with the realm's books across a level-up and a spell offline", async () => {
  const { simulation, atlas, names, run, book, bot, untilOnline } = await fleetOf({
    bots: 1,
    activity: { type: 'grind' },
  });
  const [name] = names;
  let secondsInWorld = 0;
  const play = (seconds, isDone) =>
    run(seconds, () => {
      if (bot(name).summary().session === 'inWorld') secondsInWorld += 0.05;
      return isDone?.();
    });
  expect(await play(600, () => book(name)?.level === 2)).toBe(true);
  simulation.fleet.loader.dismiss(name.toLowerCase(), 120_000);
  await play(200);
  expect(await untilOnline(1, 0.05)).toBe(true);

  const { level, xp } = book(name);
  const earned = atlas
    .table('realm')
    .experienceToNext.slice(0, level - 1)
    .reduce((sum, each) => sum + each, xp);
  const { totals, whole, points } = look(trends, simulation);
  expect(totals.experience).toBe(earned);
  expect(secondsInWorld).toBeLessThan(simulation.seconds - 60);
  expect(whole.experiencePerBotHour / ((earned * 3600) / secondsInWorld)).toBeCloseTo(1, 2);
  expect(Object.values(points)).toContainEqual({ bots: 0, deaths: 0 });
});

test('crashes with one message are one trouble, which names its bots', async () => {
  const sent = () => {
    throw new InjectedFault('broken');
  };
  const { simulation, names, run } = await fleetOf({ bots: 2, tap: () => ({ sent }) });
  await run(30, () => simulation.fleet.chronicle.totals.crashes === 4);
  expect(Object.values(look(troubles, simulation))).toMatchObject([
    { kind: 'crash', reason: 'broken', count: 4, bots: expect.arrayContaining(names) },
  ]);
});

test('a party shows its roles, its bosses and a wipe, and each death counts once against its killer', async () => {
  const { boss, along, map } = dungeonOf(1);
  const { simulation, names, stage, run, record, fighting } = await expedition(1, {
    spawns: [{ entry: boss, ...along(45) }],
  });
  const { name } = world.find('creatures', boss);
  const party = (how) => Object.values(look(parties, simulation, how).parties)[0];
  await run(90, () => record() && simulation.fleet.bots.get('alda').client.view.attackers.size > 0);
  expect(fighting()).toEqual([1]);
  expect(party()).toMatchObject({
    dungeon: world.find('maps', map).name,
    guide: 'Alda',
    run: { wipes: 0, bosses: [{ name, state: 'next' }] },
  });
  expect(party().members).toContainEqual(
    expect.objectContaining({ name: 'Bren', class: 'priest', role: 'healer', mana: expect.any(Number) }),
  );
  expect(party({ isReplay: true })).toEqual({ ...party(), run: undefined });

  for (const member of names) stage.kill(member);
  await run(20);
  expect(party().run.wipes).toBe(1);
  expect(look(trends, simulation).whole.deaths).toBe(5);
  const deaths = (how) =>
    Object.values(look(troubles, simulation, how)).filter(({ kind }) => kind === 'death');
  expect(deaths()).toContainEqual(
    expect.objectContaining({
      reason: name,
      bots: expect.arrayContaining(['Alda']),
      place: expect.objectContaining({ map }),
    }),
  );
  expect(
    deaths({ isReplay: true })
      .flatMap(({ bots }) => bots)
      .sort(),
  ).toEqual(names);
});
