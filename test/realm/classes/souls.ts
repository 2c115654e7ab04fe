import { expect, test } from 'vitest';
import { distance } from '../../../src/atlas/space.ts';
import { PowerType } from '../../../src/protocol/constants/objects.ts';
import { TargetFlag } from '../../../src/protocol/constants/spells.ts';
import { guidKind } from '../../../src/protocol/guid.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import { Beast } from '../arena.ts';
import { drill, enlist } from './drill.ts';

const Warlock = { drainSoul: 1120, shadowburn: 17877, healthstone: 6201, soulstone: 20707 };
const Item = { shard: 6265, healthstone: 5512, ankh: 17030 };
const RESURRECTION = 2006;

const withPreyAt = (level) => ({
  alter({ content }) {
    content.creatures.findLast(({ id }) => id === Beast.prey).level = [level, level];
  },
});

test.each([
  [18, 1],
  [5, 0],
])('a warlock of 20 that drains the soul of a level %i gains %i shard', async (level, shards) => {
  const { arena, alda, land, carried } = await drill('warlock', 20, withPreyAt(level));
  const prey = arena.spawn(Beast.prey, arena.ahead(alda, 28));
  land(Warlock.drainSoul, prey);
  arena.runUntil(() => !arena.stage.isAlive(prey), 15_000);
  expect(carried(Item.shard)).toBe(shards);
});

test('a killing Shadowburn gives its shard back; a shard makes one healthstone at a time', async () => {
  const options = { ...withPreyAt(18), talents: [Warlock.shadowburn], items: [Item.shard, Item.shard] };
  const { arena, alda, land, use, carried, refusals } = await drill('warlock', 20, options);
  land(Warlock.shadowburn, arena.spawn(Beast.prey, arena.ahead(alda, 10)));
  expect(carried(Item.shard)).toBe(2);
  use(Warlock.healthstone);
  use(Warlock.healthstone);
  expect([carried(Item.shard), carried(Item.healthstone), refusals()]).toEqual([1, 1, ['tooManyOfItem']]);
});

test('a soulstone raises its bearer once', async () => {
  const { arena, alda, power } = await drill('warlock', 30);
  arena.stage.applySpell('Alda', Warlock.soulstone);
  arena.stage.kill('Alda');
  arena.run(100);
  expect(alda.field(PlayerField.selfResurrectSpell)).toBe(3026);
  alda.ask('CMSG_SELF_RES');
  expect([arena.book().health, power(PowerType.mana)]).toEqual([400, 700]);
  arena.stage.kill('Alda');
  alda.ask('CMSG_SELF_RES');
  expect([arena.stage.isAlive('Alda'), arena.broken()]).toEqual([false, []]);
});

test('a shaman comes back for an ankh, once in an hour', async () => {
  const { arena, alda, carried } = await drill('shaman', 30, { items: [Item.ankh, Item.ankh] });
  const lives = [1, 2].map(() => {
    arena.stage.kill('Alda');
    alda.ask('CMSG_SELF_RES');
    return arena.stage.isAlive('Alda');
  });
  expect([lives, carried(Item.ankh)]).toEqual([[true, false], 1]);
});

test.each(['body', 'corpse'])('a priest offers life to a %s, which comes to the priest', async (remains) => {
  const { arena, alda } = await drill('priest', 10);
  const bram = enlist(arena, 'mage', 'Bram');
  arena.stage.teleport('Bram', arena.ahead(alda, 15));
  arena.run(200);
  arena.stage.kill('Bram');
  if (remains === 'corpse') bram.ask('CMSG_REPOP_REQUEST');
  arena.run(200);
  const corpse = [...alda.objects.keys()].find((guid) => guidKind(guid) === 'corpse');
  const targets = corpse
    ? { flags: TargetFlag.allyCorpse, corpse }
    : { flags: TargetFlag.unit, unit: bram.guid };
  alda.ask('CMSG_CAST_SPELL', { spell: RESURRECTION, targets });
  arena.run(10_100);
  expect(bram.last('SMSG_RESURRECT_REQUEST').caster).toBe(alda.guid);
  bram.ask('CMSG_RESURRECT_RESPONSE', { caster: alda.guid, accepted: true });
  expect(arena.book('Bram').health).toBe(70);
  arena.run(200);
  expect([distance(arena.stage.placeOf('Bram'), alda.position) < 1, arena.broken()]).toEqual([true, []]);
});
