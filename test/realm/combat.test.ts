import { expect, test } from 'vitest';
import { floatFromBits } from '../../src/protocol/codec/float-bits.ts';
import { HitInfo } from '../../src/protocol/constants/combat.ts';
import { CastFailure } from '../../src/protocol/constants/spells.ts';
import { PlayerField, UnitField } from '../../src/protocol/update-fields.ts';
import { Beast, item } from './arena.ts';
import { drill, enlist } from './classes/drill.ts';

const Gear = { dagger: 70_101, vest: 70_102, bow: 70_103, wand: 70_104 };
const ARROW = 2512;
const weapon = (id, subclass, inventoryType, more) =>
  item({ id, class: 2, subclass, inventoryType, damage: [20, 20], swingMs: 2000, ...more });

function addGear({ content }) {
  content.items.push(
    weapon(Gear.dagger, 15, 13),
    weapon(Gear.bow, 2, 15),
    weapon(Gear.wand, 19, 26, { damageSchool: 2 }),
    item({
      id: Gear.vest,
      class: 4,
      subclass: 1,
      inventoryType: 5,
      armor: 100,
      attributes: { stamina: 10 },
      durability: 50,
    }),
  );
  Object.assign(
    content.creatures.find(({ id }) => id === Beast.dummy),
    { armor: 0, level: [20, 20] },
  );
}

const armed = (className, options = {}) => drill(className, 20, { alter: addGear, ...options });
const select = (client, target) => client.ask('CMSG_SET_SELECTION', { target });
const shotsOf = (client, id) => client.all('SMSG_SPELL_GO').filter(({ spell }) => spell === id);

test('gear and talents make the sheet, and broken gear gives nothing', async () => {
  const [cruelty, toughness] = [12_856, 12_764];
  const { arena, alda } = await armed('warrior');
  const critical = () => floatFromBits(alda.field(PlayerField.critPercent));
  const [strength, agility] = [0, 1].map((index) => alda.field(UnitField.stats + index));
  expect(alda.field(UnitField.attackPower)).toBe(3 * 20 + 2 * strength - 20);
  expect(critical()).toBeCloseTo(agility / (3.9 + (16.1 * 19) / 59));
  const [before, health, armor] = [critical(), alda.field(UnitField.maxHealth), alda.field(UnitField.armor)];
  arena.stage.equip('Alda', Gear.vest);
  for (const talent of [cruelty, toughness]) arena.stage.teach('Alda', talent);
  arena.run(50);
  expect(critical() - before).toBeCloseTo(5);
  expect(alda.field(UnitField.maxHealth) - health).toBe(100);
  expect(alda.field(UnitField.armor)).toBe(Math.floor(1.1 * (armor - 2 * agility + 100)) + 2 * agility);
  arena.stage.setDurability('Alda', 0);
  arena.run(50);
  expect(alda.field(UnitField.maxHealth)).toBe(health);
});

test('spirit heals once in two seconds, by the class rate', async () => {
  const { arena, alda } = await armed('warrior');
  arena.stage.setHealth('Alda', 0.01);
  const before = arena.book().health;
  arena.run(10_000);
  expect(arena.book().health - before).toBe(Math.floor(5 * (1.26 * alda.field(UnitField.stats + 4) - 22.6)));
});

test('the off hand swings at its own pace for half the damage, and a dagger must be behind', async () => {
  const backstab = 2590;
  const { arena, alda, target, refusals } = await armed('rogue');
  arena.stage.equip('Alda', Gear.dagger);
  arena.stage.equip('Alda', Gear.dagger);
  arena.stage.equip('Alda', Gear.dagger);
  alda.ask('CMSG_ATTACKSWING', { target });
  arena.run(39_900);
  const swings = alda.all('SMSG_ATTACKERSTATEUPDATE').filter(({ attacker }) => attacker === alda.guid);
  const offHand = swings.filter(({ hitInfo }) => hitInfo & HitInfo.offHand);
  const plain = offHand.filter(
    ({ hitInfo, blocked }) => hitInfo === (HitInfo.offHand | HitInfo.affectsVictim) && !blocked,
  );
  expect(offHand.length).toBeGreaterThanOrEqual(19);
  expect(plain.length).toBeGreaterThan(0);
  const expected = (20 + (alda.field(UnitField.attackPower) / 14) * 2) / 2;
  for (const { damage } of plain) expect(Math.abs(damage - expected)).toBeLessThan(1);
  alda.cast(backstab, target);
  expect(refusals()).toEqual(['notBehind']);
});

test('a bow repeats at its speed, uses up its arrows, and has a dead zone', async () => {
  const autoShot = 75;
  const { arena, alda, target, refusals, carried } = await armed('hunter', { yards: 10 });
  arena.stage.equip('Alda', Gear.bow);
  arena.stage.emptyBags('Alda');
  arena.stage.give('Alda', ARROW, 3);
  alda.ask('CMSG_SET_AMMO', { item: ARROW });
  select(alda, target);
  alda.cast(autoShot, target);
  expect(refusals()).toEqual(['tooClose']);
  const far = arena.spawn(Beast.dummy, arena.ahead(alda, 25));
  arena.stage.applySpell(far, 339, 60_000);
  arena.stage.evadeAlways(far);
  select(alda, far);
  alda.cast(autoShot, far);
  arena.run(3000);
  expect([shotsOf(alda, autoShot).length, carried(ARROW)]).toEqual([2, 1]);
  arena.run(5000);
  expect([shotsOf(alda, autoShot).length, carried(ARROW)]).toEqual([3, 0]);
  expect(alda.last('SMSG_CAST_RESULT').reason).toBe(CastFailure.noAmmo);
  expect([alda.all('SMSG_CANCEL_AUTO_REPEAT').length, arena.book().castRefusals]).toEqual([
    2,
    { tooClose: 1 },
  ]);
});

test('a wand deals its own school without attack power, and stops for a spell', async () => {
  const [shoot, armor] = [5019, 168];
  const { arena, alda, target } = await armed('mage', { yards: 20 });
  arena.stage.equip('Alda', Gear.wand);
  select(alda, target);
  alda.cast(shoot, target);
  arena.run(10_000);
  const bolts = alda.all('SMSG_SPELLNONMELEEDAMAGELOG').filter(({ hitFlags }) => hitFlags === 0);
  expect(new Set(bolts.map(({ school, damage }) => `${damage} of ${school}`))).toEqual(new Set(['20 of 2']));
  alda.cast(armor);
  arena.run(4000);
  expect([shotsOf(alda, shoot).length, alda.all('SMSG_CANCEL_AUTO_REPEAT').length]).toEqual([5, 1]);
});

test('sundering stacks five times on the wire, and a taunt turns a creature', async () => {
  const [defensive, sunder, taunt] = [71, 7386, 355];
  const { arena, alda, target, land, use, guidIn } = await armed('warrior');
  use(defensive);
  for (let i = 0; i < 6; i++) land(sunder);
  const stacks = (alda.field(UnitField.auraStacks + 8, target) & 0xff) + 1;
  expect([alda.field(UnitField.auras + 32, target), stacks]).toEqual([sunder, 5]);
  const bryn = enlist(arena, 'warrior', 'Bryn');
  arena.stage.teleport('Bryn', { ...arena.stage.placeOf('Alda'), facing: alda.facing });
  arena.run(1500);
  bryn.cast(defensive);
  expect(guidIn(UnitField.target, target)).toBe(alda.guid);
  bryn.cast(taunt, target);
  arena.run(5000);
  expect(guidIn(UnitField.target, target)).toBe(bryn.guid);
});

test('a new character raises its weapon skill by fighting', async () => {
  const { arena, alda, target } = await drill('warrior', 1);
  const swords = () => {
    const fields = Array.from({ length: 128 }, (_, index) => PlayerField.skills + 3 * index);
    const word = alda.field(fields.find((field) => alda.field(field) === 43) + 1);
    return [word & 0xffff, word >>> 16];
  };
  expect(swords()).toEqual([1, 5]);
  alda.ask('CMSG_ATTACKSWING', { target });
  arena.run(7000);
  expect(swords()[0]).toBeGreaterThanOrEqual(4);
});
