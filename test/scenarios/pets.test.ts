import { expect, test } from 'vitest';
import { creatureId } from '../../harness/world/content/creature-ids.ts';
import { isInDiet } from '../../src/atlas/content.ts';
import { petLessonOf } from '../../src/atlas/pets.ts';
import { HAPPINESS_STEP } from '../../src/protocol/constants/pets.ts';
import { scenario } from '../support/scenario.ts';

const Spell = { tame: 1515, call: 883, revive: 982, growl: 2649, imp: 688, voidwalker: 697, torment: 3716 };
const [IMP, VOIDWALKER, SHARD] = [416, 1860, 6265];
const HOUND = creatureId('howler', 9);

const castsOf = (play, firstRank, kind = 'cast') =>
  play.deeds(kind).filter(({ spell }) => play.atlas.find('spells', spell).firstRank === firstRank);
const spawn = (play, entry, facing = 0, yards = 30) =>
  play.stage.spawn(entry, play.beside(play.at.start, facing, yards));
const meatOf = ({ atlas }) =>
  atlas.table('items').find((item) => isInDiet(atlas.find('petFamilies', 1), item) && item.level >= 5).id;

async function hunterWithPet(more = {}) {
  const play = await scenario({ class: 'hunter', race: 'dwarf', level: 10, kit: 'usual', ...more });
  spawn(play, HOUND);
  play.assign({ type: 'grind' });
  await play.run(90, () => play.book().pet);
  return play;
}

test('a hunter tames a beast, teaches it to taunt, feeds it until it is happy and hunts with it', async () => {
  const play = await hunterWithPet();
  expect(play.deeds('tamed')).toMatchObject([{ entry: HOUND }]);
  expect(play.deeds('attackStarted')).toEqual([]);
  play.stage.give(play.name, meatOf(play), 5);
  await play.run(120);
  expect(play.book().pet.happiness).toBeGreaterThanOrEqual(2 * HAPPINESS_STEP);
  expect(play.deeds('fedPet')).toHaveLength(2);
  const prey = spawn(play, creatureId('howler', 10), 3);
  await play.run(90, () => play.book().kills > 0);
  expect(play.deeds('killed')).toMatchObject([{ target: prey }]);
  expect(castsOf(play, Spell.growl, 'petCast')[0]).toMatchObject({ target: prey });
  expect(play.book().pet.experience).toBeGreaterThan(0);
  expect(play.violations).toEqual([]);
});

test('a hunter that is losing breaks off the taming and fights', async () => {
  const play = await scenario({ class: 'hunter', race: 'dwarf', level: 10, kit: 'usual' });
  spawn(play, HOUND);
  play.assign({ type: 'grind' });
  await play.run(30, () => castsOf(play, Spell.tame).length > 0);
  await play.run(6);
  play.stage.setHealth(play.name, 0.28);
  await play.run(4);
  expect(play.deeds('channelBroken')).toMatchObject([{ spell: Spell.tame }]);
});

test('a hunter goes to where the atlas has a beast', async () => {
  const alter = (atlas) => {
    const [healer] = atlas.table('creatureSpawns');
    return { creatureSpawns: [healer, { ...healer, ...lair, id: 999, entry: HOUND }] };
  };
  const { at } = await scenario();
  const lair = at.camps.find(({ x, y }) => Math.hypot(x - at.start.x, y - at.start.y) > 150);
  const play = await scenario({ class: 'hunter', race: 'dwarf', level: 10, alter });
  play.assign({ type: 'grind' });
  await play.run(180, () => play.book().pet);
  expect(play.deeds('tamed')).toMatchObject([{ entry: HOUND }]);
});

test('a hunter revives its dead beast, and calls one that it had to leave behind', async () => {
  const play = await hunterWithPet();
  play.stage.kill(play.stage.petOf(play.name));
  await play.run(120, () => play.book().pet?.health > 0);
  expect(castsOf(play, Spell.revive)).toHaveLength(1);
  play.stage.kill(play.name);
  await play.run(1);
  expect(play.book().pet).toBeUndefined();
  await play.run(300, () => play.book().pet);
  expect(castsOf(play, Spell.call)).toHaveLength(1);
  expect(play.deeds('tamed')).toHaveLength(1);
});

test('a beast that died out of reach is found dead by a call, and revived', async () => {
  const play = await hunterWithPet();
  play.assign({ type: 'idle' });
  play.stage.kill(play.stage.petOf(play.name));
  await play.run(320, () => !play.book().pet);
  play.assign({ type: 'grind' });
  await play.run(60, () => play.book().pet);
  expect(castsOf(play, Spell.revive)).toHaveLength(1);
});

test('a hunter whose taming is always refused hunts, and tries again only now and then', async () => {
  const play = await scenario({ class: 'hunter', race: 'dwarf', level: 10, kit: 'usual' });
  play.stage.refuseSpell(play.name, Spell.tame);
  for (const facing of [0, 2, 4]) spawn(play, HOUND, facing, 35);
  play.assign({ type: 'grind' });
  await play.run(300);
  expect(play.book().kills).toBeGreaterThan(0);
  expect(castsOf(play, Spell.tame, 'castRefused').length).toBeGreaterThan(0);
  expect(play.deeds('castRefused').length).toBeLessThanOrEqual(8);
});

test('a warlock makes do with the demon that is free, and summons its favourite once it has a shard', async () => {
  const play = await scenario({ class: 'warlock', spec: 'demonology', level: 12, bags: [] });
  play.assign({ type: 'grind' });
  await play.run(90);
  expect(play.deeds('petCame')).toMatchObject([{ entry: IMP }]);
  play.stage.give(play.name, SHARD);
  await play.run(200);
  expect(play.deeds('petCame')).toMatchObject([{ entry: IMP }, { entry: VOIDWALKER }]);
  const prey = spawn(play, creatureId('howler', 11));
  await play.run(90, () => play.book().kills > 0);
  expect(castsOf(play, Spell.torment, 'petCast')[0]).toMatchObject({ target: prey });
  expect(play.book().kills).toBe(1);
  expect(play.violations).toEqual([]);
});

test('a warlock reads a grimoire to the demon that it is for, and keeps the one that is not', async () => {
  const play = await scenario({ class: 'warlock', level: 8, bags: [] });
  const taughtBy = ({ use }) => use && petLessonOf(play.atlas.find('spells', use.spell));
  const grimoireOf = (spell) => play.atlas.table('items').find((item) => taughtBy(item) === spell).id;
  const [secondBolt, secondTorment] = [7799, 7809];
  for (const spell of [secondBolt, secondTorment]) play.stage.give(play.name, grimoireOf(spell));
  play.assign({ type: 'grind' });
  await play.run(90);
  expect(play.book().pet.spells).toEqual([{ id: secondBolt, isAutomatic: true }]);
  expect(play.book().inventory.map(({ entry }) => entry)).toContain(grimoireOf(secondTorment));
});

test('a warlock whose summoning is refused does not ask for ever', async () => {
  const play = await scenario({ class: 'warlock', level: 4 });
  play.stage.refuseSpell(play.name, Spell.imp);
  play.assign({ type: 'grind' });
  await play.run(300);
  expect(castsOf(play, Spell.imp, 'castRefused').length).toBeGreaterThan(1);
  expect(castsOf(play, Spell.imp, 'castRefused').length).toBeLessThanOrEqual(5);
});
