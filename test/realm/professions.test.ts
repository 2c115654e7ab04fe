import { expect, test } from 'vitest';
import { creatureId } from '../../harness/world/content/creatures.ts';
import { idOf } from '../../harness/world/content/professions/materials.ts';
import { ProfessionSkill, professionsOf, recipesOf } from '../../src/atlas/professions.ts';
import { bearing } from '../../src/atlas/space.ts';
import { CastFailure, TargetFlag } from '../../src/protocol/constants/spells.ts';
import { makeGuid } from '../../src/protocol/guid.ts';
import { ItemField, ObjectField, PlayerField, UnitField } from '../../src/protocol/update-fields.ts';
import { landmarks, openArena } from './arena.ts';

const [PICKING, MINING, SKINNING, FISHING, CAMPFIRE, DISENCHANT] = [2366, 2575, 8613, 7620, 818, 13262];
const [SMELT_COPPER, SEAR_SCRAG, SEW_DRESSING, CHARM_CUFFS] = [2657, 2538, 3275, 7418];
const [DAISY, BURDOCK, COPPER, FURNACE] = [1618, 1619, 1731, 1685];
const [DRESSING, PLAIN_CUFFS, FINE_TUNIC] = [1251, 2853, 2300];

/** A warrior of level 10 with some professions and goods, and the means to ply them by packets. */
async function worker(professions, goods = {}, options = {}) {
  const arena = await openArena({ startLevel: 10, ...options });
  const client = arena.join();
  const { stage, atlas } = arena;
  for (const [name, skill] of Object.entries(professions)) stage.giveProfession('Alda', name, skill);
  for (const [what, count] of Object.entries(goods)) stage.give('Alda', Number(what) || idOf(what), count);
  arena.run(100);
  const slotOf = (entry) => arena.book().inventory.find((held) => held.entry === entry);
  const goTo = (place) => {
    stage.teleport('Alda', { map: 0, ...place });
    arena.run(2000);
  };
  return {
    arena,
    client,
    stage,
    atlas,
    goTo,
    slotOf,
    skill: (name) => arena.book().skills[name],
    count: (what) =>
      arena.book().inventory.reduce((sum, { entry, count }) => sum + (entry === idOf(what) ? count : 0), 0),
    guidOf: (entry) => [...client.objects].find(([, fields]) => fields.get(ObjectField.entry) === entry)[0],
    /** Waits for its end, and gives the reason if it failed. */
    cast(spell, targets = { flags: TargetFlag.self }) {
      const before = client.all('SMSG_CAST_RESULT').length;
      client.send('CMSG_CAST_SPELL', { spell, targets });
      arena.runUntil(() => client.all('SMSG_CAST_RESULT').length > before);
      const { reason } = client.last('SMSG_CAST_RESULT');
      return Object.keys(CastFailure).find((name) => CastFailure[name] === reason);
    },
    use(entry, targets = { flags: TargetFlag.self }) {
      client.ask('CMSG_USE_ITEM', { ...slotOf(entry), spellIndex: 0, targets });
    },
    takeAll() {
      client.ask('CMSG_LOOT_MONEY');
      for (const { slot } of client.last('SMSG_LOOT_RESPONSE').loot.items)
        client.ask('CMSG_AUTOSTORE_LOOT_ITEM', { slot });
    },
    /** Goes to an object, and gives it as a cast's target. */
    visit(entry) {
      const spawn = atlas.table('gameObjectSpawns').find((each) => each.entry === entry);
      goTo(spawn);
      return { flags: TargetFlag.gameObject, gameObject: makeGuid('gameObject', spawn.id, entry) };
    },
  };
}

const unpooled = {
  alter({ content }) {
    content.spawnPools = [];
  },
};

function persist(attempt) {
  for (let tries = 0; tries < 20; tries++) {
    const reason = attempt();
    if (reason !== 'tryAgain') return reason;
  }
  return 'tryAgain';
}

test('trainers open a skill at 1 with its first recipes, raise its cap, and teach no third primary profession', async () => {
  const { arena, client, stage, atlas, goTo, guidOf, skill } = await worker({}, {}, { populated: true });
  stage.setMoney('Alda', 10_000);
  const learn = (name, rank = 0) => {
    const [{ trainer, offer }] = professionsOf(atlas).get(ProfessionSkill[name]).ranks[rank].offers;
    goTo(atlas.table('creatureSpawns').find(({ entry }) => entry === trainer));
    client.ask('CMSG_TRAINER_BUY_SPELL', { npc: guidOf(trainer), spell: offer.spell });
  };
  expect(client.field(PlayerField.professionSlots)).toBe(2);
  for (const name of ['mining', 'tailoring', 'alchemy', 'cooking']) learn(name);
  expect(arena.book().skills).toEqual({ mining: 1, tailoring: 1, cooking: 1 });
  expect(arena.book().spells).toEqual(expect.arrayContaining([SMELT_COPPER, SEAR_SCRAG, CAMPFIRE]));
  expect(client.field(PlayerField.professionSlots)).toBe(0);

  learn('mining', 1);
  expect(arena.deeds('dealRefused').map(({ reason }) => reason)).toEqual([
    'tooManyProfessions',
    'unavailable',
  ]);
  stage.giveProfession('Alda', 'mining', 50);
  learn('mining', 1);
  expect(skill('mining')).toBe(50);
  expect([...client.objects.get(client.guid).values()]).toContain(50 | (150 << 16));
  expect(arena.book().spells).not.toContain(MINING);
  expect(arena.broken()).toEqual([]);
});

test('a herb gives a point and is gone, and a harder one is refused', async () => {
  const { client, cast, visit, takeAll, count, skill } = await worker({ herbalism: 1 }, {}, unpooled);
  expect(cast(PICKING, visit(BURDOCK))).toBe('skillTooLow');
  const herb = visit(DAISY);
  expect(persist(() => cast(PICKING, herb))).toBeUndefined();
  takeAll();
  expect(count('daisy')).toBeGreaterThan(0);
  expect(skill('herbalism')).toBe(2);
  expect(client.objects.has(herb.gameObject)).toBe(false);
});

test('a vein needs a pick, and gives ore two to four times but only one point', async () => {
  const { client, stage, cast, visit, takeAll, count, skill } = await worker({ mining: 1 }, {}, unpooled);
  const vein = visit(COPPER);
  expect(cast(MINING, vein)).toBe('totems');
  stage.give('Alda', idOf('pick'));
  while (client.objects.has(vein.gameObject)) {
    expect(persist(() => cast(MINING, vein))).toBeUndefined();
    takeAll();
  }
  expect([2, 3, 4]).toContain(count('copperOre'));
  expect(skill('mining')).toBe(2);
});

test('a recipe needs its focus, uses its reagents, and gives no point at the cap or when it is grey', async () => {
  const { stage, cast, visit, count, skill } = await worker({ mining: 1 }, { copperOre: 2 });
  expect(cast(SMELT_COPPER)).toBe('needsFocus');
  visit(FURNACE);
  expect(cast(SMELT_COPPER)).toBeUndefined();
  expect([count('copperOre'), count('copper'), skill('mining')]).toEqual([1, 1, 2]);
  stage.giveProfession('Alda', 'mining', 70);
  cast(SMELT_COPPER);
  expect([count('copper'), skill('mining')]).toEqual([2, 70]);
  expect(cast(SMELT_COPPER)).toBe('reagents');

  stage.giveProfession('Alda', 'alchemy', 75);
  for (const what of ['draught', 'bramble']) stage.give('Alda', idOf(what));
  expect(cast(2337)).toBeUndefined();
  expect(skill('alchemy')).toBe(75);
});

test('a cook makes a fire anywhere, and learns from a book that is then gone', async () => {
  const { arena, atlas, stage, cast, use, slotOf, skill } = await worker(
    { cooking: 1 },
    { tinderbox: 1, wood: 1, scrag: 1 },
  );
  expect(cast(SEAR_SCRAG)).toBe('needsFocus');
  cast(CAMPFIRE);
  expect(cast(SEAR_SCRAG)).toBeUndefined();
  expect(skill('cooking')).toBe(2);

  const [easy, hard] = [7751, 7753].map((id) => recipesOf(atlas).get(id).books[0]);
  for (const book of [easy, hard]) {
    stage.give('Alda', book);
    use(book);
    arena.run(4000);
  }
  expect([7751, 7753].map((id) => arena.book().spells.includes(id))).toEqual([true, false]);
  expect([easy, hard].map((book) => slotOf(book) !== undefined)).toEqual([false, true]);
});

test('a beast is skinned once, after it is looted, by one who has the skill for its level', async () => {
  const { arena, client, stage, cast, takeAll, count, skill } = await worker({ skinning: 1 }, { knife: 1 });
  const slay = (level) => {
    const unit = arena.spawn(creatureId('grazer', level), arena.ahead(client, 2));
    stage.setHealth(unit, 0);
    client.ask('CMSG_ATTACKSWING', { target: unit });
    arena.runUntil(() => !stage.isAlive(unit));
    return { flags: TargetFlag.unit, unit };
  };
  const empty = ({ unit }) => {
    client.ask('CMSG_LOOT', { guid: unit });
    takeAll();
  };
  for (const table of arena.atlas.table('creatureLoot')) table.drops[0].percent = 100;

  const hog = slay(3);
  expect(cast(SKINNING, hog)).toBe('targetUnskinnable');
  empty(hog);
  expect(persist(() => cast(SKINNING, hog))).toBeUndefined();
  takeAll();
  expect([count('offcuts') + count('kidskin'), skill('skinning')]).toEqual([1, 2]);
  expect(cast(SKINNING, hog)).toBe('targetUnskinnable');

  const elder = slay(11);
  empty(elder);
  expect(cast(SKINNING, elder)).toBe('skillTooLow');
  expect(arena.broken()).toEqual([]);
});

test('a fish is caught only from water, with a pole in hand, between the bite and five seconds after', async () => {
  const { arena, client, stage, cast, goTo, takeAll, count, skill } = await worker({ fishing: 30 });
  expect(cast(FISHING)).toBe('equippedItemClass');
  stage.equip('Alda', idOf('pole'));
  expect(cast(FISHING)).toBe('notFishable');
  const { lakeShore, lakeCentre } = landmarks;
  goTo({ ...lakeShore, facing: bearing(lakeShore, lakeCentre) });
  const castLine = () => {
    expect(cast(FISHING)).toBeUndefined();
    const { guid } = client
      .all('SMSG_UPDATE_OBJECT')
      .concat(client.all('SMSG_COMPRESSED_UPDATE_OBJECT'))
      .sort((a, b) => a.atMs - b.atMs)
      .flatMap(({ blocks }) => blocks)
      .findLast(({ kind }) => kind === 'create');
    expect(client.field(UnitField.channelTarget)).not.toBe(client.guid);
    return guid;
  };
  const awaitBite = (guid) =>
    arena.runUntil(() => client.last('SMSG_GAMEOBJECT_CUSTOM_ANIM')?.guid === guid, 30_000);

  client.ask('CMSG_GAMEOBJ_USE', { guid: castLine() });
  const missed = castLine();
  awaitBite(missed);
  arena.run(5100);
  expect(client.objects.has(missed)).toBe(false);
  expect(skill('fishing')).toBe(30);

  const guid = castLine();
  awaitBite(guid);
  client.ask('CMSG_GAMEOBJ_USE', { guid });
  takeAll();
  expect([count('minnow') + count('roach'), skill('fishing')]).toEqual([1, 31]);
  expect(client.objects.has(guid)).toBe(false);
  expect(client.all('SMSG_FISH_NOT_HOOKED').length).toBeGreaterThan(0);
});

test('a bandage heals, and keeps the next one off for a minute', async () => {
  const { arena, client, stage, cast, use } = await worker({ 'first-aid': 1 }, { sackcloth: 2 });
  cast(SEW_DRESSING);
  cast(SEW_DRESSING);
  const self = { flags: TargetFlag.unit, unit: client.guid };
  stage.setHealth('Alda', 0.1);
  const before = arena.book().health;
  use(DRESSING, self);
  arena.run(6100);
  expect(client.all('SMSG_PERIODICAURALOG')).toHaveLength(6);
  expect(arena.book().health).toBeGreaterThanOrEqual(before + 66);
  use(DRESSING, self);
  expect(arena.deeds('usedItem')).toHaveLength(1);
  arena.run(55_000);
  use(DRESSING, self);
  expect(arena.deeds('usedItem')).toHaveLength(2);
});

test('one enchantment on two pieces counts twice', async () => {
  const { arena, client, cast, guidOf, slotOf } = await worker(
    { enchanting: 15 },
    { [PLAIN_CUFFS]: 1, [FINE_TUNIC]: 1, copperRod: 1, dullPowder: 2 },
  );
  for (const entry of [PLAIN_CUFFS, FINE_TUNIC]) client.ask('CMSG_AUTOEQUIP_ITEM', slotOf(entry));
  const { maxHealth } = arena.book();
  cast(CHARM_CUFFS, { flags: TargetFlag.item, item: guidOf(PLAIN_CUFFS) });
  cast(7420, { flags: TargetFlag.item, item: guidOf(FINE_TUNIC) });
  expect(arena.book().maxHealth).toBe(maxHealth + 10);
});

test('an enchanter unmakes only uncommon gear, and an enchantment counts while worn and outlasts a restart', async () => {
  const kept = new Map();
  const characters = { load: () => kept.values(), put: (each) => kept.set(each.id, each), delete() {} };
  const goods = { [PLAIN_CUFFS]: 1, [FINE_TUNIC]: 1, copperRod: 1, dullPowder: 1 };
  const { arena, client, cast, guidOf, slotOf, count, skill } = await worker({ enchanting: 1 }, goods, {
    characters,
  });
  const on = (entry) => ({ flags: TargetFlag.item, item: guidOf(entry) });
  expect(cast(DISENCHANT, on(PLAIN_CUFFS))).toBe('cannotBeDisenchanted');
  expect(cast(CHARM_CUFFS, on(FINE_TUNIC))).toBe('equippedItemClass');
  expect(cast(CHARM_CUFFS, on(PLAIN_CUFFS))).toBeUndefined();
  expect(client.field(ItemField.enchantments, guidOf(PLAIN_CUFFS))).toBe(41);

  const tunic = on(FINE_TUNIC);
  expect(cast(DISENCHANT, tunic)).toBeUndefined();
  client.ask('CMSG_LOOT_RELEASE', { guid: tunic.item });
  expect(slotOf(FINE_TUNIC)).toBeUndefined();
  expect(count('dullPowder') + count('faintSpark')).toBeGreaterThan(0);
  expect(skill('enchanting')).toBe(3);

  const { maxHealth } = arena.book();
  client.ask('CMSG_AUTOEQUIP_ITEM', slotOf(PLAIN_CUFFS));
  expect(arena.book().maxHealth).toBe(maxHealth + 5);
  arena.run(60_000);
  const later = await openArena({ characters });
  later.connect('Alda').authenticate().logIn();
  expect(later.book()).toMatchObject({ maxHealth: maxHealth + 5, skills: { enchanting: 3 } });
});
