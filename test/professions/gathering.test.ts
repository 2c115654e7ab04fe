import { expect, test } from 'vitest';
import { creatureId } from '../../harness/world/content/creature-ids.ts';
import { ItemClass } from '../../src/atlas/content.ts';
import { isPole } from '../../src/atlas/item-rules.ts';
import { pointOf } from '../../src/atlas/space.ts';
import { EquipmentSlot } from '../../src/protocol/constants/items.ts';
import { CastFailure } from '../../src/protocol/constants/spells.ts';
import { serverPacket } from '../../src/protocol/messages.ts';
import { atlas, atWork, fromStart, GOLD, HERB, itemThat, professionOf, VEIN } from './workshop.ts';

const [PICK] = professionOf('mining').ranks[0].spell.tools;
const [KNIFE] = professionOf('skinning').ranks[0].spell.tools;
const JUNK = itemThat(
  ({ quality, stackSize, sellCopper }) => quality === 0 && stackSize > 1 && sellCopper > 0,
);
const POLE = itemThat(isPole);
const herbalist = { level: 5, professions: { herbalism: 1 } };

test('a miner with nothing but money learns the trade, buys a pick and works a vein until it is gone', async () => {
  const run = await atWork({ level: 5, copper: GOLD, nodes: [[VEIN, 25]] });
  expect(await run.finish({ type: 'gather', profession: 'mining', untilSkill: 2 })).toBe(
    'finished gather: mining is at 2',
  );
  expect(run.bought().map(({ id }) => id)).toContain(PICK);
  expect(run.deeds('usedObject').length).toBeGreaterThanOrEqual(2);
});

test('an attempt that fails is made again at once, and is no failure', async () => {
  const nodes = [12, 16, 20, 24, 28, 32, 36, 40].map((yards) => [HERB, yards]);
  const run = await atWork({ ...herbalist, nodes });
  await run.finish({ type: 'gather', profession: 'herbalism', untilSkill: 9 }, 120);
  expect(run.book().castRefusals.tryAgain).toBeGreaterThan(0);
  expect(run.failures).toEqual([]);
});

test('Q1: with its bags nearly full at a herb, it skips it, says so once and goes to sell', async () => {
  const run = await atWork({
    ...herbalist,
    bags: [{ id: JUNK.id, count: 15 * JUNK.stackSize }],
    nodes: [
      [HERB, 10],
      [HERB, 15],
    ],
  });
  run.assign({ type: 'gather', profession: 'herbalism' });
  expect(await run.run(200, () => run.deeds('sold').length > 0)).toBe(true);
  expect(run.deeds('cast')).not.toContainEqual(
    expect.objectContaining({ spell: professionOf('herbalism').ranks[0].spell.id }),
  );
  expect(await run.run(200, () => run.book().skills.herbalism === 3)).toBe(true);
  expect(run.failures).toMatchObject([{ objective: 'pick', reason: 'bags_full' }]);
  expect(run.deeds('destroyed')).toEqual([]);
});

test.each([
  ['is heading for it', 55, 31, 1],
  ['is going the other way', 40, 70, 2],
])('Q7: of a herb that it is nearer to, when another player %s', async (_, from, to, skill) => {
  const run = await atWork({
    ...herbalist,
    at: fromStart(10),
    nodes: [[HERB, 28]],
    others: [{ name: 'Hal', class: 'mage', race: 'human', at: fromStart(from) }],
  });
  run.simulation.fleet.control({
    bot: 'Hal',
    command: 'replace',
    activity: { type: 'idle', at: pointOf(fromStart(to)) },
  });
  run.assign({ type: 'gather', profession: 'herbalism' });
  await run.run(30);
  expect(run.book().skills.herbalism).toBe(skill);
});

test('in grinding it skins its kill and picks a herb nearby, but not one among enemies', async () => {
  const run = await atWork({
    level: 5,
    professions: { herbalism: 1, skinning: 1 },
    bags: [{ id: KNIFE, count: 1 }],
    nodes: [
      [HERB, -10],
      [HERB, 40],
    ],
  });
  run.stage.spawn(creatureId('raider', 12), fromStart(52));
  const prey = run.stage.spawn(creatureId('grazer', 3), fromStart(-20));
  run.assign({ type: 'grind' });
  await run.run(70);
  expect(run.deeds('skinned')).toMatchObject([{ target: prey }]);
  expect(run.book().skills).toEqual({ herbalism: 2, skinning: 2 });
  expect(run.violations).toEqual([]);
});

test('a herb that goes out of view on the way to it is not turned back to', async () => {
  const run = await atWork({ ...herbalist, nodes: [[HERB, 50]] });
  run.assign({ type: 'gather', profession: 'herbalism' });
  const { bots } = run.simulation.fleet;
  const home = run.place();
  expect(
    await run.run(30, () => bots.get(run.name.toLowerCase()).summary().objective === 'pick'),
  ).toBeTruthy();
  run.stage.teleport(run.name, run.at.northPass);
  await run.run(2);
  run.stage.teleport(run.name, home);
  await run.run(60);
  expect(run.deeds('usedObject')).toEqual([]);
});

test('a herb that holds something only for a quest is left alone', async () => {
  const gameObjectLoot = atlas
    .table('gameObjectLoot')
    .map(({ id, drops }) => ({ id, drops: drops.map((drop) => ({ ...drop, questOnly: true })) }));
  const run = await atWork({ ...herbalist, nodes: [[HERB, 10]], alter: () => ({ gameObjectLoot }) });
  expect(await run.finish({ type: 'gather', profession: 'herbalism', untilSkill: 5 })).toContain(
    'nothing that',
  );
  expect(run.deeds('usedObject')).toEqual([]);
});

test('an angler buys a pole, finds water, fishes, and takes up its sword and shield again', async () => {
  const run = await atWork({ level: 6, copper: GOLD, professions: { fishing: 1 } });
  await run.doErrands();
  const hands = () => [EquipmentSlot.mainHand, EquipmentSlot.offHand].map(run.wornIn);
  const armed = hands();
  await run.finish({ type: 'gather', profession: 'fishing', untilSkill: 4 });
  expect(run.deeds('caughtFish')).toHaveLength(3);
  expect(hands()).toEqual(armed);
  expect(run.count(POLE)).toBe(1);
});

test('an angler gives up a whole zone whose waters ask more than the atlas says', async () => {
  const run = await atWork({ level: 6, professions: { fishing: 2 }, bags: [{ id: POLE.id, count: 1 }] });
  run.stage.teleport(run.name, run.at.lakeShore);
  const { client } = run.simulation.fleet.bots.get(run.name.toLowerCase());
  const send = client.send.bind(client);
  const reason = CastFailure.skillTooLow;
  client.send = (name, message) =>
    name === 'CMSG_CAST_SPELL'
      ? run.stage.sendRaw(
          run.name,
          serverPacket('SMSG_CAST_RESULT', { spell: message.spell, status: 2, reason }),
        )
      : send(name, message);
  expect(await run.finish({ type: 'gather', profession: 'fishing' }, 120)).toContain('nothing that');
  expect(run.failures).toMatchObject([{ objective: 'fish', reason: 'no_effect' }]);
});

test('an angler that is attacked fights with its weapon', async () => {
  const run = await atWork({ level: 6, professions: { fishing: 1 }, bags: [{ id: POLE.id, count: 1 }] });
  run.stage.teleport(run.name, run.at.lakeShore);
  run.assign({ type: 'gather', profession: 'fishing' });
  expect(await run.run(120, () => run.wornIn(EquipmentSlot.mainHand) === POLE.id)).toBe(true);
  await run.run(4);
  run.stage.setOn(run.stage.spawn(creatureId('grazer', 6), run.place()), run.name);
  await run.run(3);
  const held = atlas.find('items', run.wornIn(EquipmentSlot.mainHand));
  expect(held.class === ItemClass.weapon && !isPole(held)).toBe(true);
});
