import { expect, test } from 'vitest';
import { onlyTraits } from '../../harness/sim/personas/opposites.ts';
import { creatureId } from '../../harness/world/content/creatures.ts';
import { bearing, distance, pointOf } from '../../src/atlas/space.ts';
import { laneTo } from '../../src/decision/persona/lane.ts';
import { company, LEADER, ROGUE } from '../commands/company.ts';
import { dungeonOf, world } from '../dungeon/stage.ts';
import { landmarksOf, scenario } from '../support/scenario.ts';

const at = await landmarksOf(1);

test("a master's order puts an end to its pauses, for as long as it stands", async () => {
  const persona = onlyTraits({ alertness: 0 });
  const run = await company({
    bots: [{ ...ROGUE, persona, activity: { type: 'auto' } }],
    level: 3,
    grouped: false,
    realm: { masters: [LEADER], mix: { activities: { grind: 1 } } },
  });
  const { stage, name, place, beside, wait, did, afresh } = run;
  const bot = run.simulation.fleet.bots.get(name.toLowerCase());
  async function pausesAfterAKill() {
    afresh();
    stage.setOn(stage.spawn(creatureId('grazer', 1), beside(place(), 0, 3)), name);
    expect(await wait(30, () => did(name, 'killed').length > 0)).toBe(true);
    return wait(3, () => bot.summary().objective === 'pause');
  }
  expect(await pausesAfterAKill()).toBe(true);
  expect(await run.whisper(name, 'll normal')).toHaveLength(1);
  expect(await pausesAfterAKill()).toBe(false);
  await run.whisper(name, 'reset');
  expect(await pausesAfterAKill()).toBe(true);
});

/** The nearest that it comes to a creature which stands in its way, and whether that notices it. */
async function passing(boldness) {
  const [from, yards] = [at.southPass, 60];
  const persona = { side: 0, ...onlyTraits({ boldness, waywardness: 0 }) };
  const play = await scenario({ level: 8, kit: 'usual', at: from, persona });
  const [middle, to] = [yards / 2, yards].map((far) => play.beside(from, bearing(from, at.townSquare), far));
  play.stage.spawn(creatureId('raider', 4), middle, { wanderYards: 0 });
  await play.run(1);
  play.assign({ type: 'travel', to: { map: from.map, ...pointOf(to) } });
  let nearestYards = yards;
  await play.run(40, () => {
    nearestYards = Math.min(nearestYards, distance(play.place(), middle));
    return play.yardsFrom(to) < 12 || play.deeds('drewAggro').length > 0;
  });
  return { nearestYards, isNoticed: play.deeds('drewAggro').length > 0 };
}

test('boldness: the cautious go round a fight that the bold walk into', async () => {
  const [cautious, bold] = [await passing(0), await passing(1)];
  expect([cautious.isNoticed, bold.isNoticed]).toEqual([false, true]);
  expect(cautious.nearestYards).toBeGreaterThan(bold.nearestYards + 5);
});

test('it has no line of its own in an instance', async () => {
  const { along, level } = dungeonOf(1);
  const play = await scenario({ world, level, persona: { side: 1 }, alter: () => ({ creatureSpawns: [] }) });
  const { mind } = play.simulation.fleet.bots.get(play.name.toLowerCase());
  const lane = () => laneTo(mind, { ...play.place(), x: play.place().x + 100 });
  expect(lane()).toMatchObject({ asideYards: 3.5 });
  play.stage.teleport(play.name, along(0));
  await play.run(3);
  expect([mind.client.view.map, lane()]).toEqual([along(0).map, undefined]);
});
