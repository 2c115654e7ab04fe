import { expect, test } from 'vitest';
import { TypeMask } from '../../../src/protocol/constants/objects.ts';
import { TargetFlag } from '../../../src/protocol/constants/spells.ts';
import { guidKind } from '../../../src/protocol/guid.ts';
import {
  DynamicObjectField,
  ItemField,
  ObjectField,
  PlayerField,
  UnitField,
} from '../../../src/protocol/update-fields.ts';
import { Beast } from '../arena.ts';
import { drill } from './drill.ts';

const Totem = { stoneskin: 8071, strength: 8075, searing: 3599, nova: 1535, stream: 5394, windfury: 8512 };
const TOOLS = { items: [5175, 5176, 5177, 5178] };
const Imbue = { rockbiter: 8017, flametongue: 8024 };
const SEARING_BOLT = 22048;
const FLAMESTRIKE = 2120;
const BLIZZARD = 10;
const CONSECRATION = 26573;
const MAIN_HAND_FIELD = PlayerField.inventory + 2 * 15;

const inView = (alda, kind) => [...alda.objects.keys()].filter((guid) => guidKind(guid) === kind);
const totemsOf = (alda) =>
  inView(alda, 'creature')
    .filter((guid) => alda.field(UnitField.createdBy, guid) === alda.guid)
    .map((guid) => alda.field(UnitField.createdBySpell, guid));

test('each slot holds one totem, whose aura reaches those near it while it stands', async () => {
  const { arena, alda, use, auras, ticksOf } = await drill('shaman', 20, TOOLS);
  use(Totem.stoneskin);
  use(Totem.stream);
  expect(auras()).toEqual([8072, 5672]);
  use(Totem.strength);
  expect([totemsOf(alda), auras().includes(8072)]).toEqual([[Totem.stream, Totem.strength], false]);
  expect(ticksOf(5672, alda.guid)).toEqual([6]);
  const start = alda.position;
  alda.runTo(arena.ahead(alda, 28));
  arena.run(1000);
  expect(auras()).toEqual([]);
  alda.runTo(start);
  arena.run(60_000);
  expect([totemsOf(alda), auras()]).toEqual([[Totem.strength], [8076]]);
  arena.stage.kill('Alda');
  arena.run(100);
  expect([totemsOf(alda), arena.broken()]).toEqual([[], []]);
});

test('a searing totem shoots at its owner’s foe, not at a bystander; a nova goes off once', async () => {
  const { arena, target, use, damageBy } = await drill('shaman', 20, TOOLS);
  use(Totem.searing);
  arena.run(5000);
  expect(damageBy(SEARING_BOLT)).toEqual([]);
  use(Totem.nova);
  arena.run(10_000);
  expect(damageBy(8349)).toHaveLength(1);
  arena.stage.setOn(target, 'Alda');
  use(Totem.searing);
  arena.run(4000);
  expect(damageBy(SEARING_BOLT).length).toBeGreaterThan(0);
});

test('an imbue is cast on a weapon, replaces the last, and wears off', async () => {
  const { arena, alda, target, use, guidIn, damageBy, refusals, attackPower } = await drill('shaman', 10);
  const item = guidIn(MAIN_HAND_FIELD);
  const imbue = (spell) => alda.ask('CMSG_CAST_SPELL', { spell, targets: { flags: TargetFlag.item, item } });
  const bare = attackPower();
  const state = () => [alda.field(ItemField.enchantments + 3, item), attackPower() - bare];
  use(Imbue.rockbiter);
  imbue(Imbue.rockbiter);
  expect([refusals(), state()]).toEqual([['itemNotFound'], [29, 49]]);
  arena.run(1500);
  imbue(Imbue.flametongue);
  expect(state()).toEqual([5, 0]);
  alda.ask('CMSG_ATTACKSWING', { target });
  arena.runUntil(() => damageBy(10444).length > 0, 20_000);
  arena.stage.kill(target);
  arena.run(1000 * alda.last('SMSG_ITEM_ENCHANT_TIME_UPDATE').seconds);
  expect(state()).toEqual([0, 0]);
});

test('a totem lends its imbue to a bare weapon', async () => {
  const { arena, alda, use, guidIn } = await drill('shaman', 32, TOOLS);
  use(Totem.windfury);
  arena.run(5000);
  expect(alda.field(ItemField.enchantments + 3, guidIn(MAIN_HAND_FIELD))).toBe(1783);
});

test('a trap waits for the first enemy to come near, and is then gone', async () => {
  const { arena, alda, target, use, auras } = await drill('hunter', 20, { yards: 25 });
  const others = inView(alda, 'gameObject').length;
  use(13795);
  arena.run(5000);
  expect(inView(alda, 'gameObject')).toHaveLength(others + 1);
  arena.stage.setOn(target, 'Alda');
  arena.run(5000);
  expect([auras(target), inView(alda, 'gameObject').length]).toEqual([[13797], others]);
});

test('a blizzard ticks on those inside it for as long as it is channelled', async () => {
  const { arena, alda, target, ticksOf, auras } = await drill('mage', 20, { yards: 20 });
  const outside = arena.spawn(Beast.dummy, arena.ahead(alda, 8));
  const blizzard = (destination) => {
    arena.stage.setPower('Alda', 1);
    alda.ask('CMSG_CAST_SPELL', { spell: BLIZZARD, targets: { flags: TargetFlag.destination, destination } });
  };
  arena.stage.applySpell(target, 339);
  blizzard(arena.ahead(alda, 22));
  const [cloud] = inView(alda, 'dynamicObject');
  expect(alda.field(DynamicObjectField.spell, cloud)).toBe(BLIZZARD);
  expect(alda.field(ObjectField.typeMask, cloud)).toBe(TypeMask.object | TypeMask.dynamicObject);
  arena.run(1200);
  alda.ask('CMSG_CANCEL_CHANNELLING', { spell: BLIZZARD });
  arena.run(2000);
  expect([ticksOf(BLIZZARD), ticksOf(BLIZZARD, outside)]).toEqual([[25], []]);
  expect([inView(alda, 'dynamicObject'), auras(target).includes(BLIZZARD)]).toEqual([[], false]);
});

test('consecrated ground gives every tick, the last included', async () => {
  const { arena, use, ticksOf } = await drill('paladin', 20, { talents: [CONSECRATION] });
  use(CONSECRATION);
  arena.run(10_000);
  expect(ticksOf(CONSECRATION)).toEqual(Array(8).fill(8));
});

test('a spell that is not aimed falls around its caster, whatever spot the client names', async () => {
  const { arena, alda, ticksOf } = await drill('paladin', 20, { talents: [CONSECRATION] });
  const afar = arena.spawn(Beast.dummy, arena.ahead(alda, 40));
  const targets = { flags: TargetFlag.destination, destination: arena.ahead(alda, 40) };
  alda.ask('CMSG_CAST_SPELL', { spell: CONSECRATION, targets });
  arena.run(10_000);
  expect([ticksOf(CONSECRATION).length, ticksOf(CONSECRATION, afar)]).toEqual([8, []]);
});

test('Windfury gives two more swings at once, and those give no more', async () => {
  const { arena, alda, target, guidIn } = await drill('shaman', 30);
  const targets = { flags: TargetFlag.item, item: guidIn(MAIN_HAND_FIELD) };
  alda.ask('CMSG_CAST_SPELL', { spell: 8232, targets });
  alda.ask('CMSG_ATTACKSWING', { target });
  arena.runUntil(() => alda.last('SMSG_SPELL_GO').spell === 8233);
  const { atMs } = alda.last('SMSG_SPELL_GO');
  arena.run(1000);
  const swings = alda.all('SMSG_ATTACKERSTATEUPDATE').filter((log) => log.victim === target);
  expect(swings.filter((swing) => swing.atMs >= atMs)).toHaveLength(3);
});

test('a creature’s fire on the ground burns a character until it steps out', async () => {
  const { arena, alda, target, auras } = await drill('mage', 20, { yards: -20 });
  arena.stage.castAt(target, FLAMESTRIKE, alda.position);
  arena.run(500);
  expect(auras()).toEqual([FLAMESTRIKE]);
  alda.runTo(arena.ahead(alda, 8));
  arena.run(300);
  expect(auras()).toEqual([]);
});
