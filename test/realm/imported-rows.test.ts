import { expect, test } from 'vitest';
import { vacantSpawns } from '../../harness/realm/creatures/pools.ts';
import { ClassId } from '../../src/atlas/classes.ts';
import { Aura, Effect, EffectTarget } from '../../src/atlas/spells.ts';
import { integerBetween, pick, seededRandom } from '../../src/runtime/random.ts';
import { Beast, JUNK, openArena } from './arena.ts';

const ROWS = 200;
const FIRST = 50_000;

/** What a real database holds: zeros, negatives, kinds that the realm lacks, and ids of rows that are missing. */
function addOddRows({ content }, random) {
  const oneOf = (...values) => pick(random, values);
  const anyRow = () => FIRST + integerBetween(random, 0, ROWS + 40);
  const kindOf = (known, last) =>
    oneOf(
      pick(random, Object.values(known)),
      pick(random, Object.values(known)),
      integerBetween(random, 0, last),
    );
  function effect() {
    const aura = oneOf(0, kindOf(Aura, 191));
    const low = oneOf(-100_000, -100, -1, 0, 1, 30, 5000);
    return {
      kind: aura ? Effect.applyAura : kindOf(Effect, 129),
      aura,
      points: [low, low + oneOf(0, 5)],
      pointsPerLevel: oneOf(0, -1, 2.5),
      targets: [kindOf(EffectTarget, 63), oneOf(0, kindOf(EffectTarget, 63))],
      radiusYards: oneOf(0, 8, 50_000),
      periodMs: oneOf(0, 1, 1000),
      misc: oneOf(-2, -1, 0, 1, 127, 12_345),
      item: anyRow(),
      triggerSpell: anyRow(),
    };
  }
  const [spell, creature] = [content.spells[0], content.creatures.find(({ id }) => id === Beast.hunter)];
  for (let id = FIRST; id < FIRST + ROWS; id++) {
    content.spells.push({
      ...spell,
      id,
      firstRank: id,
      forms: 0,
      attributes: [oneOf(0, 0, 0x4), oneOf(0, 0, 0x4), 0, 0, 0],
      damageClass: oneOf(0, 1, 2, 3),
      powerType: oneOf(-2, 0, 4),
      castMs: oneOf(0, 0, 300, -1_000_000),
      durationMs: oneOf(-1, 0, 2000),
      globalCooldownMs: 0,
      categoryCooldownMs: 0,
      maxRangeYards: oneOf(0, 30, 50_000),
      speed: oneOf(0, 20),
      effects: Array.from({ length: oneOf(0, 1, 2, 3) }, effect),
    });
    content.items.push({
      ...content.items.find((item) => item.id === JUNK.id),
      id,
      stackSize: oneOf(0, 1, 20),
    });
    content.creatureLoot.push({
      id,
      drops: [
        {
          id: anyRow(),
          reference: oneOf(true, false),
          percent: 100,
          group: oneOf(0, 1),
          count: [0, 3],
          questOnly: false,
        },
      ],
    });
    content.creatures.push({
      ...creature,
      id,
      level: oneOf([0, 0], [1, 63]),
      health: oneOf([0, 0], [500, 900]),
      swingMs: oneOf(0, 2000),
      runSpeed: oneOf(0, 8),
      walkSpeed: oneOf(0, 2.5),
      factionTemplate: oneOf(creature.factionTemplate, 9999),
      loot: anyRow(),
      spells: [anyRow(), anyRow()],
    });
  }
  const { starts } = content.origins[0];
  content.creatureSpawns.push({
    ...content.creatureSpawns[0],
    ...starts[0],
    id: 9999,
    entry: FIRST + ROWS + 1,
  });
}

test('odd rows of spells, creatures, items and loot stop nothing, and give only packets that can be read', async () => {
  const random = seededRandom('odd rows');
  const arena = await openArena({ startLevel: 60, alter: (world) => addOddRows(world, random) });
  const { stage } = arena;
  const alda = arena.join('mage');
  const { place } = arena.book();
  for (let id = FIRST; id < FIRST + ROWS; id++) {
    const at = arena.ahead(alda, 3);
    const creature = arena.spawn(
      id,
      at,
      pick(random, [{ wanderYards: 5 }, { patrol: [{ ...at, waitMs: 0 }] }]),
    );
    stage.teach('Alda', id);
    alda.cast(id, creature);
    stage.applySpell(creature, id);
    arena.run(1500);
    stage.kill(creature);
    alda.ask('CMSG_LOOT', { guid: creature });
    alda.ask('CMSG_AUTOSTORE_LOOT_ITEM', { slot: 0 });
    alda.ask('CMSG_CANCEL_CAST', { spell: id });
    stage.emptyBags('Alda');
    // Dying now and then sheds the stuns that never end.
    if (arena.book().alive && id % 3 !== 0) continue;
    stage.kill('Alda');
    arena.run(100);
    alda.ask('CMSG_REPOP_REQUEST');
    arena.run(200);
    stage.revive('Alda');
    stage.teleport('Alda', place);
    arena.run(200);
  }
  expect(arena.book()).toMatchObject({ online: true, level: 60, class: 'mage' });
  expect(arena.deeds('cast').length).toBeGreaterThan(ROWS / 4);
  expect(alda.all('SMSG_SPELLNONMELEEDAMAGELOG').filter(({ damage }) => damage > 2 ** 30)).toEqual([]);
  expect(alda.all('SMSG_SPELLHEALLOG').filter(({ amount }) => amount > 2 ** 30)).toEqual([]);
});

test("a character of any race starts at its race's start", async () => {
  const arena = await openArena();
  const races = arena.atlas.table('races').filter(({ id }) => arena.atlas.origin(id, ClassId.warrior));
  for (const { id } of races) {
    const name = `Race${'abcdefghi'[id]}`;
    const client = arena.connect(name).authenticate();
    client.create(name, ClassId.warrior, id);
    client.logIn();
    expect(arena.atlas.origin(id, ClassId.warrior).starts).toContainEqual(
      expect.objectContaining(arena.book(name).place),
    );
  }
  expect(races).toHaveLength(8);
});

test('a pool fills as many spawns as its limit, and one that is left out fills none', () => {
  const members = (kind, ...ids) => ids.map((id) => ({ kind, id, percent: 0 }));
  const pools = [
    { id: 1, limit: 2, members: members('creature', 1, 2, 3, 4, 5) },
    { id: 2, limit: 1, members: [{ kind: 'pool', id: 1, percent: 100 }, ...members('pool', 3)] },
    { id: 3, limit: 2, members: members('gameObject', 6, 7) },
  ];
  const { creature, gameObject } = vacantSpawns(pools, seededRandom(1));
  expect([creature.size, [...gameObject]]).toEqual([3, [6, 7]]);
});
