import { expect, test } from 'vitest';
import { CreatureSpell } from '../../harness/world/content/creature-spells.ts';
import { creatureId } from '../../harness/world/content/creatures.ts';
import { bearing, distance, pathLength, pointAlong, stepFrom } from '../../src/atlas/space.ts';
import { Navigation } from '../../wasm/navigation.ts';
import { landmarksOf, onEachSeed, scenario } from '../support/scenario.ts';
import { testWorld } from '../support/worlds.ts';

const ARRIVED_YARDS = 2;

/** Where the way from the start to the graveyard is after so many yards, facing along it. */
async function onTheWay(seed, yards) {
  const { start, graveyard } = await landmarksOf(seed);
  const { points } = (await Navigation.load(await testWorld(seed))).findPath(0, start, graveyard);
  expect(pathLength(points)).toBeGreaterThan(yards + 8);
  const spot = pointAlong(points, yards);
  return { ...spot, facing: bearing(spot, pointAlong(points, yards + 1)) };
}

const arrives = (play, goal, seconds = 240) => play.run(seconds, () => play.yardsFrom(goal) < ARRIVED_YARDS);

onEachSeed('M1: a goal that cannot be reached', (seed) => {
  test('is given up with a reason, and not tried again at once', async () => {
    const play = await scenario({ seed });
    play.sendTo(play.at.mesaTop);
    await play.run(30);
    expect(play.failures).toMatchObject([{ objective: 'relocate', reason: 'unreachable' }]);
    await play.run(120);
    expect(play.failures).toHaveLength(1);
    expect(play.violations).toEqual([]);
  });

  test('prey out of reach is left for prey that is not', async () => {
    const { mesaTop } = await landmarksOf(seed);
    const play = await scenario({ seed });
    const navigation = await Navigation.load(play.atlas);
    const foot = navigation.findPath(0, play.at.start, mesaTop).points.at(-1);
    play.stage.teleport(play.name, { ...foot, map: 0 });
    play.stage.spawn(creatureId('grazer', 1), { ...mesaTop, map: 0 });
    play.assign({ type: 'grind' });
    await play.run(30);
    expect(play.failures).toMatchObject([{ objective: 'hunt', reason: 'unreachable' }]);
    const near = play.stage.spawn(creatureId('grazer', 1), { ...foot, map: 0 });
    await play.run(60);
    expect(play.deeds('killed')).toMatchObject([{ target: near }]);
    expect(play.failures).toHaveLength(1);
  });
});

onEachSeed('M2: an obstacle that the navmesh lacks', (seed) => {
  test.each([4, 12, 30])('a wall %i yards wide is walked round', async (widthYards) => {
    const pose = await onTheWay(seed, 20);
    const play = await scenario({ seed, obstacles: [{ at: pose, widthYards }] });
    play.sendTo(play.at.graveyard);
    expect(await arrives(play, play.at.graveyard, 90)).toBe(true);
    expect(play.violations).toEqual([]);
  });

  test('a pen with no way out is reported', async () => {
    const { start } = await landmarksOf(seed);
    const pen = [0, 1, 2, 3].map((side) => {
      const facing = (side * Math.PI) / 2;
      return { at: { ...stepFrom(start, facing, 8), facing }, widthYards: 18 };
    });
    const play = await scenario({ seed, obstacles: pen });
    play.sendTo(play.at.graveyard);
    await play.run(60);
    expect(play.failures).toMatchObject([{ objective: 'relocate', reason: 'stuck' }]);
    expect(play.violations).toEqual([]);
  });

  test('a spot that only the server blocks, by putting the bot back, is walked round', async () => {
    const [before, blocked] = [await onTheWay(seed, 14), await onTheWay(seed, 20)];
    const play = await scenario({ seed });
    let refusals = 0;
    play.sendTo(play.at.graveyard);
    const arrived = await play.run(120, () => {
      if (play.yardsFrom(blocked) < 3) {
        refusals++;
        play.stage.teleport(play.name, play.beside(before, 0, 0));
      }
      return play.yardsFrom(play.at.graveyard) < ARRIVED_YARDS;
    });
    expect(refusals).toBeGreaterThan(1);
    expect(arrived).toBe(true);
    expect(play.violations).toEqual([]);
  });
});

onEachSeed('M3: a goal on another floor', (seed) => {
  test.each([
    ['groundFloor', 'upperFloor'],
    ['upperFloor', 'groundFloor'],
    ['aboveCave', 'caveChamber'],
    ['caveChamber', 'aboveCave'],
  ])('from %s it walks to %s', async (from, to) => {
    const at = await landmarksOf(seed);
    const play = await scenario({ seed, at: at[from] });
    expect(Math.abs(play.place().z - at[to].z)).toBeGreaterThan(3);
    play.sendTo(at[to]);
    expect(await arrives(play, at[to])).toBe(true);
    expect(play.deeds('fallDamage')).toEqual([]);
    expect(play.violations).toEqual([]);
  });

  test.each(['warrior', 'mage'])('a %s goes upstairs to the prey over its head', async (className) => {
    const { upperFloor, groundFloor } = await landmarksOf(seed);
    const play = await scenario({ seed, class: className, at: { ...upperFloor, z: groundFloor.z } });
    play.stage.spawn(creatureId('grazer', 1), { ...upperFloor, map: 0 });
    play.assign({ type: 'grind' });
    await play.run(90);
    expect(play.deeds('killed')).toHaveLength(1);
    expect(
      [...play.deeds('swingError'), ...play.deeds('castRefused')].filter(
        ({ reason }) => reason !== 'targetDead',
      ),
    ).toEqual([]);
    expect(play.violations).toEqual([]);
  });
});

onEachSeed('M4: deep water', (seed) => {
  test('told to stand on the lake bed, it keeps coming up for air', async () => {
    const { lakeShore, lakeBed } = await landmarksOf(seed);
    const play = await scenario({ seed, at: lakeShore });
    play.sendTo(lakeBed);
    let dives = 0;
    let isDown = false;
    await play.run(300, () => {
      if (!isDown && play.yardsFrom(lakeBed) < 3) dives++;
      isDown = play.yardsFrom(lakeBed) < (isDown ? 8 : 3);
    });
    expect(dives).toBeGreaterThanOrEqual(3);
    expect(play.deeds('drowningDamage')).toEqual([]);
    expect(play.violations).toEqual([]);
  });

  test('from the lake bed it swims to the far shore', async () => {
    const { lakeBed, lakeFarShore } = await landmarksOf(seed);
    const play = await scenario({ seed, at: lakeBed });
    await play.run(30);
    play.sendTo(lakeFarShore);
    expect(await arrives(play, lakeFarShore)).toBe(true);
    expect(play.deeds('drowningDamage')).toEqual([]);
    expect(play.violations).toEqual([]);
  });
});

onEachSeed('M9: moved by the server in mid-path', (seed) => {
  test.each([
    ['knocked back', (play) => play.stage.knockBack(play.name, 2)],
    ['rooted', (play) => play.stage.applySpell(play.name, CreatureSpell.web)],
    ['slowed', (play) => play.stage.applySpell(play.name, CreatureSpell.chill)],
    ['teleported', (play) => play.stage.teleport(play.name, { ...play.at.buildingDoor, map: 0 })],
    [
      'dropped from a height',
      (play) => play.stage.teleport(play.name, { ...play.place(), z: play.place().z + 12 }),
    ],
    ['put into the lake', (play) => play.stage.teleport(play.name, { ...play.at.lakeCentre, map: 0 })],
    [
      'rooted in the air',
      async (play) => {
        play.stage.knockBack(play.name, 2);
        await play.run(0.3);
        play.stage.applySpell(play.name, CreatureSpell.web);
      },
    ],
  ])('%s, it acknowledges and still arrives', async (_, disturb) => {
    const play = await scenario({ seed, level: 5 });
    play.sendTo(play.at.caveMouth);
    await play.run(3);
    await disturb(play);
    expect(await arrives(play, play.at.caveMouth)).toBe(true);
    expect(play.failures).toEqual([]);
    expect(play.violations).toEqual([]);
  });

  test("a creature's teleport changes nothing about its walk", async () => {
    const walk = async (teleports) => {
      const play = await scenario({ seed });
      const creature = play.stage.spawn(creatureId('grazer', 1), play.beside(play.at.start, 1, 10));
      play.sendTo(play.at.graveyard);
      await play.run(2);
      if (teleports) play.stage.teleport(creature, play.beside(play.at.start, 4, 25));
      await play.run(30);
      expect(distance(play.place(), play.at.graveyard)).toBeLessThan(ARRIVED_YARDS);
      return play.simulation.digest;
    };
    expect(await walk(true)).toBe(await walk(false));
  });
});
