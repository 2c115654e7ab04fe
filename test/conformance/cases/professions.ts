import { expect } from 'vitest';
import { ItemClass } from '../../../src/atlas/content.ts';
import { fociOf, ProfessionSkill, professionsOf, watersIn } from '../../../src/atlas/professions.ts';
import { distance } from '../../../src/atlas/space.ts';
import { Aura, appliesAura, RECENTLY_BANDAGED } from '../../../src/atlas/spells.ts';
import { gameObjectsIn } from '../../../src/client/game-objects.ts';
import { countOf } from '../../../src/client/inventory.ts';
import { isLootable } from '../../../src/client/units.ts';
import { shoresAround } from '../../../src/decision/professions/shores.ts';
import { skillIn } from '../../../src/decision/upkeep/owner.ts';
import { UnitFlag } from '../../../src/protocol/constants/objects.ts';
import { CastFailure, CastStatus, TargetFlag } from '../../../src/protocol/constants/spells.ts';
import { ItemField, PlayerField } from '../../../src/protocol/update-fields.ts';
import { hasAuraOf } from '../suite/kit.ts';
import { callOn, fieldOf, fund, receive } from '../suite/shopper.ts';

/** Nothing of a start zone troubles it. */
const LEVEL = 40;
const SELF = { flags: TargetFlag.self };

const professionOf = ({ atlas }, name) => professionsOf(atlas).get(ProfessionSkill[name]);

/** A warrior with a profession's first rank, and the tools that its spell needs. */
async function novice(scene, name) {
  const profession = professionOf(scene, name);
  const { spell } = profession.ranks[0];
  const probe = await scene.join('warrior', { level: LEVEL, spells: [spell] });
  for (const id of spell.tools ?? []) await receive(scene, probe, { id });
  const skillIs = (value) =>
    scene.until(`${name} ${value}`, () => skillIn(probe.view, profession.skill) === value);
  await skillIs(1);
  return { probe, profession, spell, skillIs };
}

/** Casts again after a failed attempt, and gives the name of any other refusal. */
async function work(scene, probe, { id }, targets = SELF) {
  for (;;) {
    const tape = probe.listen();
    probe.send('CMSG_CAST_SPELL', { spell: id, targets });
    const { status, reason } = await tape.first('SMSG_CAST_RESULT', { spell: id }, 20_000);
    if (reason !== CastFailure.tryAgain) {
      const refusal = Object.keys(CastFailure).find((name) => CastFailure[name] === reason) ?? reason;
      return { tape, refusal: status === CastStatus.ok ? undefined : refusal };
    }
    await scene.wait(500);
  }
}

/** Empties the window that opens, and gives how many stacks it held. */
async function takeAll(scene, probe, tape) {
  const { guid, loot } = await tape.first('SMSG_LOOT_RESPONSE');
  for (const { slot } of loot?.items ?? [])
    await probe.ask('CMSG_AUTOSTORE_LOOT_ITEM', { slot }, 'SMSG_ITEM_PUSH_RESULT');
  if (loot?.money) probe.send('CMSG_LOOT_MONEY');
  probe.send('CMSG_LOOT_RELEASE', { guid });
  await scene.wait(1500);
  return loot?.items.length ?? 0;
}

const nearestSpawn = ({ atlas, scout }, entries) =>
  atlas
    .table('gameObjectSpawns')
    .filter(({ entry, map }) => entries.includes(entry) && map === scout.start.map)
    .sort((a, b) => distance(a, scout.start) - distance(b, scout.start));

/** Goes from spot to spot until one bears a node that a beginner can work. */
async function findNode(scene, probe, { nodes }) {
  const entries = nodes.filter(({ skillNeeded }) => skillNeeded <= 1).map(({ object }) => object.id);
  for (const spawn of nearestSpawn(scene, entries)) {
    await scene.put(probe, spawn);
    await scene.wait(2000);
    const [node] = gameObjectsIn(
      probe.view,
      (object) => object.entry === spawn.entry && distance(object, spawn) < 1,
    );
    if (node) return { flags: TargetFlag.gameObject, gameObject: node.guid };
  }
  throw new Error('no spot bears a node');
}

async function supply(scene, probe, { reagents, tools }, times = 1) {
  for (const { id, count } of reagents) await receive(scene, probe, { id }, times * count);
  for (const id of tools) await receive(scene, probe, { id });
}

export const professions = {
  async 'a trainer opens a skill at 1 with its first recipes, but no third primary one'(scene) {
    const probe = await scene.join('warrior', { level: 10 });
    await fund(scene, probe, 1000);
    const wanted = ['mining', 'tailoring', 'alchemy', 'cooking'].map((name) => professionOf(scene, name));
    for (const { ranks } of wanted) {
      const offerOf = ({ template }) => ranks[0].offers.find(({ trainer }) => trainer === template.id)?.offer;
      const teacher = scene.scout.resident('teacher of a profession', offerOf);
      const npc = await callOn(scene, probe, teacher);
      const { spell } = offerOf(teacher);
      const { lessons } = await probe.ask('CMSG_TRAINER_LIST', { npc }, 'SMSG_TRAINER_LIST');
      expect(lessons.map((lesson) => lesson.spell)).toContain(spell);
      probe.send('CMSG_TRAINER_BUY_SPELL', { npc, spell });
      await scene.wait(2500);
    }
    expect(wanted.map(({ skill }) => skillIn(probe.view, skill) ?? 0)).toEqual([1, 1, 0, 1]);
    expect(probe.view.fields[PlayerField.professionSlots]).toBe(0);
    const first = wanted[1].recipes.filter(({ comesWithSkill }) => comesWithSkill);
    expect(first.filter(({ spell }) => !probe.view.spells.has(spell.id))).toEqual([]);
  },

  async 'a herb gives a point, and is gone'(scene) {
    const { probe, profession, spell, skillIs } = await novice(scene, 'herbalism');
    const herb = await findNode(scene, probe, profession);
    const { tape, refusal } = await work(scene, probe, spell, herb);
    expect(refusal).toBeUndefined();
    expect(await takeAll(scene, probe, tape)).toBeGreaterThan(0);
    await skillIs(2);
    await scene.until('the herb to go', () => !probe.view.objects.has(herb.gameObject));
  },

  async 'a vein is mined twice for one point'(scene) {
    const { probe, profession, spell, skillIs } = await novice(scene, 'mining');
    const vein = await findNode(scene, probe, profession);
    for (const _ of [1, 2]) {
      const { tape, refusal } = await work(scene, probe, spell, vein);
      expect(refusal).toBeUndefined();
      expect(await takeAll(scene, probe, tape)).toBeGreaterThan(0);
    }
    await skillIs(2);
  },

  async 'a looted beast is skinned once, for a point'(scene) {
    const quarry = scene.scout.quarry({
      what: 'beast',
      level: LEVEL,
      test: (each) => each.skinningLoot && each.level[1] <= 10,
    });
    const { probe, spell, skillIs } = await novice(scene, 'skinning');
    await scene.put(probe, quarry.at(3));
    const beast = await scene.meet(probe, quarry);
    await scene.slay(probe, beast);
    await scene.wait(1500);
    if (isLootable(beast)) {
      const looting = probe.listen();
      probe.send('CMSG_LOOT', { guid: beast.guid });
      await takeAll(scene, probe, looting);
    }
    const corpse = { flags: TargetFlag.unit, unit: beast.guid };
    const { tape, refusal } = await work(scene, probe, spell, corpse);
    expect(refusal).toBeUndefined();
    expect(await takeAll(scene, probe, tape)).toBe(1);
    await skillIs(2);
    await scene.until(
      'the hide to be gone',
      () => !(probe.view.units.get(beast.guid)?.flags & UnitFlag.skinnable),
    );
  },

  async 'a bobber that is struck early gives nothing, and after the bite a fish and a point'(scene) {
    const { atlas, scout } = scene;
    const { probe, spell, skillIs } = await novice(scene, 'fishing');
    const isPole = (item) =>
      item.class === ItemClass.weapon && spell.equipment.subclasses & (1 << item.subclass);
    const pole = await receive(scene, probe, scout.row('items', 'pole', isPole));
    probe.send('CMSG_AUTOEQUIP_ITEM', pole);
    const [shore] = shoresAround(atlas, [scout.start])
      .filter(({ area }) => watersIn(atlas, area).skill < 0)
      .sort((a, b) => distance(a, scout.start) - distance(b, scout.start));
    await scene.put(probe, shore);
    probe.client.mover.faceTowards(shore.facing);
    const castLine = async () => {
      await scene.wait(2000);
      expect((await work(scene, probe, spell)).refusal).toBeUndefined();
      return scene.until(
        'a bobber',
        () => gameObjectsIn(probe.view, ({ creator }) => creator === probe.guid)[0],
      );
    };
    await probe.ask('CMSG_GAMEOBJ_USE', await castLine(), 'SMSG_FISH_NOT_HOOKED');
    // One fish in four gets away from a beginner.
    for (let tries = 0; tries < 8; tries++) {
      const tape = probe.listen();
      const { guid } = await castLine();
      await tape.first('SMSG_GAMEOBJECT_CUSTOM_ANIM', { guid }, 30_000);
      probe.send('CMSG_GAMEOBJ_USE', { guid });
      await scene.until('an answer', () => tape.orderOf(['SMSG_LOOT_RESPONSE', 'SMSG_FISH_ESCAPED'])[0]);
      if (tape.all('SMSG_FISH_ESCAPED').length > 0) continue;
      expect(await takeAll(scene, probe, tape)).toBe(1);
      // CMaNGOS also gives a point for one that got away.
      return tries === 0
        ? skillIs(2)
        : expect(skillIn(probe.view, ProfessionSkill.fishing)).toBeGreaterThan(1);
    }
    throw new Error('every fish got away');
  },

  async 'a recipe needs its focus, and then gives its product and a point'(scene) {
    const { probe, profession, skillIs } = await novice(scene, 'blacksmithing');
    const recipe = profession.recipes.find(({ comesWithSkill, focus }) => comesWithSkill && focus);
    await supply(scene, probe, recipe);
    expect((await work(scene, probe, recipe.spell)).refusal).toBe('needsFocus');
    await scene.put(
      probe,
      nearestSpawn(
        scene,
        fociOf(scene.atlas, recipe.focus).map(({ id }) => id),
      )[0],
    );
    expect((await work(scene, probe, recipe.spell)).refusal).toBeUndefined();
    await skillIs(2);
    await scene.until('the product', () => countOf(probe.view, recipe.product.item) === 1);
    expect(countOf(probe.view, recipe.reagents[0].id)).toBe(0);
  },

  async 'a book teaches a dish, which is cooked on a fire of its own making'(scene) {
    const { probe, profession, skillIs } = await novice(scene, 'cooking');
    const recipe = profession.recipes.find(({ books, skillNeeded }) => books.length > 0 && skillNeeded <= 1);
    const book = await receive(scene, probe, { id: recipe.books[0] });
    probe.send('CMSG_USE_ITEM', { ...book, spellIndex: 0, targets: SELF });
    await scene.until(
      'the recipe',
      () => probe.view.spells.has(recipe.spell.id) && countOf(probe.view, recipe.books[0]) === 0,
    );
    const fires = fociOf(scene.atlas, recipe.focus).map(({ id }) => id);
    const lighting = scene.scout.row(
      'spells',
      'campfire',
      ({ id, effects }) => probe.view.spells.has(id) && fires.includes(effects[0]?.misc),
    );
    await supply(scene, probe, lighting);
    await supply(scene, probe, recipe);
    for (const spell of [lighting, recipe.spell]) {
      expect((await work(scene, probe, spell)).refusal).toBeUndefined();
      await scene.wait(1000);
    }
    await skillIs(2);
  },

  async 'a bandage heals, and keeps the next one off'(scene) {
    const { probe, profession } = await novice(scene, 'first-aid');
    const bandage = scene.atlas.find('items', profession.recipes[0].product.item);
    expect(appliesAura(scene.atlas.find('spells', bandage.use.spell), Aura.periodicHeal)).toBe(true);
    const stack = await receive(scene, probe, bandage, 2);
    await scene.director.wound(probe, 0.2);
    const use = { ...stack, spellIndex: 0, targets: { flags: TargetFlag.unit, unit: probe.guid } };
    const tape = probe.listen();
    probe.send('CMSG_USE_ITEM', use);
    await tape.several(6, 'SMSG_PERIODICAURALOG', { spell: bandage.use.spell });
    expect(hasAuraOf(probe.self, { id: RECENTLY_BANDAGED })).toBe(true);
    await scene.wait(1000);
    expect((await probe.ask('CMSG_USE_ITEM', use, 'SMSG_CAST_RESULT')).status).toBe(CastStatus.failed);
    expect(countOf(probe.view, bandage.id)).toBe(1);
  },

  async 'an item is enchanted, and then disenchanted, each for a point'(scene) {
    const { probe, profession, skillIs } = await novice(scene, 'enchanting');
    const recipe = profession.recipes.find(
      ({ comesWithSkill, enchantment }) => comesWithSkill && enchantment,
    );
    const fits = (item) =>
      item.disenchantLoot && recipe.spell.equipment.inventoryTypes & (1 << item.inventoryType);
    const gear = scene.scout.row('items', 'gear to enchant', fits);
    await supply(scene, probe, recipe);
    const onGear = { flags: TargetFlag.item, item: (await receive(scene, probe, gear)).guid };
    expect((await work(scene, probe, recipe.spell, onGear)).refusal).toBeUndefined();
    await skillIs(2);
    await scene.until(
      'the enchantment',
      () => fieldOf(probe, onGear.item, ItemField.enchantments) === recipe.enchantment,
    );
    const { tape } = await work(scene, probe, profession.disenchanting.spell, onGear);
    expect(await takeAll(scene, probe, tape)).toBe(1);
    await skillIs(3);
    expect(countOf(probe.view, gear.id)).toBe(0);
  },
};
