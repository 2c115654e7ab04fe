import { expect, test } from 'vitest';
import { ownTeam } from '../../src/client/chat.ts';
import { questsInReach } from '../../src/decision/quests/candidates.ts';
import { methodOf } from '../../src/decision/quests/method.ts';
import { pick, seededRandom } from '../../src/runtime/random.ts';
import { planRoute } from '../../src/travel/plan.ts';
import { reachOf } from '../../src/travel/reach.ts';
import { plainTraveller } from '../../src/travel/traveller.ts';
import { fleetOf } from '../support/fleet.ts';
import { wholeWorld } from '../support/worlds.ts';

// Three chains. Nothing leads to the second or the third, and a dungeon's way out leads from either to the first.
const atlas = await wholeWorld(1, 150);

function canGetTo(client, place) {
  const traveller = { ...plainTraveller(ownTeam(client.view), 60), isDaring: true };
  return typeof planRoute(client, traveller, client.mover.place(), place) !== 'string';
}

async function clientsOf(options) {
  const fleet = await fleetOf({ atlas, ...options });
  await fleet.untilOnline();
  return { ...fleet, clients: fleet.names.map((name) => fleet.bot(name).client) };
}

test('no route leads to what is out of reach', async () => {
  const { clients } = await clientsOf({ bots: 12 });
  const random = seededRandom(1, 'reach');
  const shunned = clients.flatMap((client) =>
    Array.from({ length: 12 }, () => pick(random, atlas.table('creatureSpawns')))
      .filter((place) => !reachOf(client).has(place))
      .map((place) => canGetTo(client, place)),
  );
  expect(shunned.length).toBeGreaterThan(30);
  expect(shunned).not.toContain(true);
});

test('a hearthstone that leads elsewhere puts everything within reach', async () => {
  const [client] = (await clientsOf({ bots: 1 })).clients;
  const far = atlas.table('creatureSpawns').find((place) => !reachOf(client).has(place));
  client.view.dealings.home = far;
  expect(reachOf(client).has(far)).toBe(true);
});

test("a zone's quests are all that begin there, and a small part of the world's", async () => {
  const [client] = (await clientsOf({ bots: 1 })).clients;
  const all = questsInReach(client);
  const { zone } = all[0];
  const beginning = all.filter((quest) =>
    methodOf(atlas, client.view.self.factionTemplate, quest).steps[0].sources.some((at) => at.zone === zone),
  );
  expect(beginning.length).toBeGreaterThan(20);
  expect(questsInReach(client, zone)).toEqual(expect.arrayContaining(beginning));
  expect(questsInReach(client, zone).length).toBeLessThan(all.length / 4);
  expect(all.length).toBeLessThan(0.7 * atlas.table('quests').length);
});

test('a party meets where all its members can come', async () => {
  const { simulation, run, bot } = await clientsOf({
    bots: 40,
    startLevel: 16,
    activity: { type: 'dungeon' },
  });
  await run(45);
  const members = [...simulation.fleet.parties.all].flatMap(({ company, briefing }) =>
    company.bots.map(({ name }) => ({ name, canCome: canGetTo(bot(name).client, briefing.meetAt) })),
  );
  expect(members.length).toBeGreaterThanOrEqual(15);
  expect(members.filter(({ canCome }) => !canCome)).toEqual([]);
});
