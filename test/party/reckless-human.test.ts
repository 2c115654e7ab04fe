import { describe, expect, test } from 'vitest';
import { distance } from '../../src/atlas/space.ts';
import { along, partyWith } from './slow-human.ts';

const PACK = [76, 78, 80];
const told = (party) => party.deeds('toldGroup').flatMap(({ bot, text }) => (bot === 'Hal' ? [] : text));

/** Hal is 60 yards ahead of the others when three elites notice it. */
async function rush(role, isLed, packs = [PACK, [150]]) {
  const party = await partyWith(role, { packs });
  await party.run(25);
  if (isLed) await party.act(10, party.take('tell-group', { text: 'lead' }));
  party.stage.teleport('Hal', along(60));
  await party.act(20, party.walk(along(PACK[1]), 1));
  return party;
}

describe.each([
  ['leads', false],
  ['is led', true],
])('a human who %s, and runs ahead into three elites', (_, isLed) => {
  test('as a tank that then does nothing is not waited for, and a paladin takes its foes', async () => {
    const party = await rush('tank', isLed);
    const { stage, foes } = party;
    expect(foes()).toHaveLength(3);
    const isInReach = () =>
      foes().some((foe) => distance(stage.placeOf(foe.guid), stage.placeOf('Cole')) < 30);
    expect(await party.run(10, isInReach)).toBe(true);
    expect(await party.run(6, () => foes().some(({ health, maxHealth }) => health < maxHealth))).toBe(true);
    expect(await party.run(10, () => party.roleOf('Dara') === 'tank')).toBe(true);
    expect(await party.run(45, () => foes().length === 0)).toBe(true);
    await party.run(1);
    expect([party.record().kills, party.roleOf('Dara')]).toEqual([3, 'melee']);
    expect([party.deeds('died'), party.violations]).toEqual([[], []]);
  });

  test('as a priest dies, is told to wait, and is raised', async () => {
    const party = await rush('healer', isLed);
    expect(await party.run(10, () => !party.stage.isAlive('Hal'))).toBe(true);
    await party.acceptRaising(90);
    expect(told(party)).toContainEqual(expect.stringMatching(/will raise you.*Do not release/));
  });
});

test('a leader who lies beyond a pack is told so, and at its word the party fights its way there', async () => {
  const party = await partyWith('healer', { packs: [[50]] });
  await party.run(5);
  party.stage.kill('Hal');
  party.stage.teleport('Hal', along(85));
  await party.run(10);
  expect(told(party)).toEqual([expect.stringMatching(/^Enemies keep me from raising you, Hal.*say lead/)]);
  await party.acceptRaising(150);
  expect(party.record().kills).toBe(1);
  expect(told(party)).toContainEqual(expect.stringMatching(/^We are coming for you, Hal/));
});

test('a bot that is back from the dead keeps out of a lost fight, and joins it once the others are', async () => {
  const party = await partyWith('tank', { packs: [[56, 58, 60]] });
  const { stage, names, foes } = party;
  const lasting = (seconds, isDone) =>
    party.run(seconds, () => {
      stage.setHealth('Hal', 1);
      return isDone?.();
    });
  function comeBack(name) {
    stage.revive(name);
    stage.teleport(name, along(0));
  }
  await party.run(5);
  for (const name of names) stage.kill(name);
  stage.teleport('Hal', along(57));
  await lasting(1);
  comeBack('Eben');
  await lasting(12);
  expect(foes()).toHaveLength(3);
  expect(distance(stage.placeOf('Eben'), along(0))).toBeLessThan(15);
  for (const name of names) if (name !== 'Eben') comeBack(name);
  expect(await lasting(90, () => party.record().kills === 3)).toBe(true);
  expect(party.violations).toEqual([]);
});
