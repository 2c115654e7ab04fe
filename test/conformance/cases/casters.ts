import { expect } from 'vitest';
import { ItemClass } from '../../../src/atlas/content.ts';
import { startCast, stopShooting } from '../../../src/client/actions.ts';
import { carriedSlots, countOf, wornSlots } from '../../../src/client/inventory.ts';
import { EquipmentSlot } from '../../../src/protocol/constants/items.ts';
import { CastFailure, CastStatus } from '../../../src/protocol/constants/spells.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { expectTook } from '../suite/figures.ts';
import { hasAuraOf, isSturdy, receive, spellsOf } from '../suite/kit.ts';

const WAND = 19;
const SHARD = 6265;
const HEALTHSTONE = 5512;

const totemOf = ({ view }, { effects }) =>
  [...view.units.values()].find(({ entry, health }) => entry === effects[0].misc && health > 0);

export const casters = {
  async 'a totem needs its tool, lends its aura, and gives way to the next of its element'(scene) {
    const { scout, join, cast, tryCast, until } = scene;
    const [hardSkin, skin, strength, might] = spellsOf(scout, 8071, 8072, 8075, 8076);
    const shaman = await join('shaman', { level: 10, spells: [hardSkin, strength] });
    expect([CastFailure.totems, CastFailure.itemGone]).toContain((await tryCast(shaman, hardSkin)).reason);
    await receive(scene, shaman, hardSkin.tools[0]);
    await cast(shaman, hardSkin);
    await until('the totem and its aura', () => totemOf(shaman, hardSkin) && hasAuraOf(shaman.self, skin));
    await cast(shaman, strength);
    await until(
      'the second aura alone',
      () => hasAuraOf(shaman.self, might) && !hasAuraOf(shaman.self, skin),
    );
    await until('the first totem to go', () => !totemOf(shaman, hardSkin));
    expect(countOf(shaman.view, hardSkin.tools[0])).toBe(1);
  },

  async 'a fire totem shoots at what its owner fights'(scene) {
    const { scout, join, meet, cast, until } = scene;
    const [searing, bolt] = spellsOf(scout, 3599, 403);
    const quarry = scout.quarry({ yards: 12, test: isSturdy });
    const shaman = await join('shaman', { level: 10, spells: [searing], at: quarry.at(12) });
    await receive(scene, shaman, searing.tools[0]);
    const prey = await meet(shaman, quarry);
    const tape = await cast(shaman, searing);
    const totem = await until('the totem', () => totemOf(shaman, searing));
    expect(shaman.view.summons.get(totem.guid), 'known for its own').toBe(searing.id);
    await cast(shaman, bolt, prey);
    await tape.first('SMSG_SPELLNONMELEEDAMAGELOG', { caster: totem.guid, target: prey.guid }, 20_000);
  },

  async 'an imbue must name the weapon, and gives its aura while that is held'({
    scout,
    join,
    tryCast,
    until,
    wait,
  }) {
    const [stoneEdge] = spellsOf(scout, 8017);
    const shaman = await join('shaman', { level: 4, spells: [stoneEdge] });
    const { view } = shaman;
    const power = () => view.fields[UnitField.attackPower + 1];
    const before = power();
    expect((await tryCast(shaman, stoneEdge)).status, 'at no item').toBe(CastStatus.failed);
    await wait(1600);
    const onItem = wornSlots(view)[EquipmentSlot.mainHand].guid;
    startCast(shaman.client, { spell: stoneEdge.id, target: shaman.guid, onItem });
    await until('the enchantment', () =>
      wornSlots(view).some(({ item }) => item?.imbue === stoneEdge.effects[0].misc),
    );
    await until('attack power', () => power() > before);
  },

  async 'a wand shoots by itself at its own pace, for no mana'(scene) {
    const { scout, join, meet, until, wait } = scene;
    const [shoot] = spellsOf(scout, 5019);
    const wand = scout.row(
      'items',
      'wand',
      (item) => item.class === ItemClass.weapon && item.subclass === WAND && item.requiredLevel <= 5,
    );
    const quarry = scout.quarry({ yards: 25, test: isSturdy });
    const priest = await join('priest', { level: 6, at: quarry.at(25) });
    const { bag, slot } = await receive(scene, priest, wand.id);
    priest.send('CMSG_AUTOEQUIP_ITEM', { bag, slot });
    await until('the wand in hand', () => wornSlots(priest.view).some(({ item }) => item?.entry === wand.id));
    const prey = await meet(priest, quarry);
    await wait(2000);
    const [tape, mana] = [priest.listen(), priest.self.mana];
    startCast(priest.client, { spell: shoot.id, target: prey.guid });
    const [first, second] = await tape.several(2, 'SMSG_SPELL_GO', { caster: priest.guid, spell: shoot.id });
    stopShooting(priest.client);
    expectTook(second.atMs - first.atMs, wand.swingMs, 'the pause');
    expect(priest.self.mana).toBeGreaterThanOrEqual(mana);
  },

  async 'what dies while its soul is drained leaves a shard'({ scout, join, meet, cast, until, wait }) {
    const [drain] = spellsOf(scout, 1120);
    const quarry = scout.quarry({ yards: 20, test: ({ level }) => level[1] === 1 });
    const warlock = await join('warlock', { level: 5, spells: [drain], at: quarry.at(20) });
    const prey = await meet(warlock, quarry);
    // Blows shorten a channel, so it may take two.
    while (prey.health > 0) {
      await cast(warlock, drain, prey);
      await until('the end of the channel', () => !warlock.view.cast, 20_000);
      await wait(500);
    }
    await until('a shard', () => countOf(warlock.view, SHARD) === 1);
  },

  async 'a shard makes a healthstone, which heals what a life tap took'(scene) {
    const { scout, join, cast, tryCast, until, wait } = scene;
    const [make, tap, heal] = spellsOf(scout, 6201, 1454, 6262);
    const warlock = await join('warlock', { level: 10, spells: [make, tap] });
    const { view, client } = warlock;
    expect([CastFailure.reagents, CastFailure.itemNotReady]).toContain((await tryCast(warlock, make)).reason);
    await receive(scene, warlock, SHARD);
    await cast(warlock, make);
    await until('the stone', () => countOf(view, HEALTHSTONE) === 1 && countOf(view, SHARD) === 0);
    const { health, mana } = warlock.self;
    await cast(warlock, tap);
    await until('health turned to mana', () => warlock.self.health < health && warlock.self.mana > mana);
    await wait(100);
    const tape = warlock.listen();
    const stone = carriedSlots(view).find(({ item }) => item?.entry === HEALTHSTONE);
    startCast(client, { spell: heal.id, target: warlock.guid, item: stone.guid });
    await tape.first('SMSG_SPELLHEALLOG', { spell: heal.id });
    await until('the stone to go', () => countOf(view, HEALTHSTONE) === 0);
  },

  async 'conjuring makes more as the mage outgrows the rank, and a gem only once'({
    scout,
    join,
    cast,
    tryCast,
    until,
    wait,
  }) {
    const [water, gem] = spellsOf(scout, 5505, 759);
    const mage = await join('mage', { level: 40, spells: [water, gem] });
    await cast(mage, water);
    await until('a full stack', () => countOf(mage.view, water.effects[0].item) === 20);
    await cast(mage, gem);
    await until('the gem', () => countOf(mage.view, gem.effects[0].item) === 1);
    await until('mana for another', () => mage.self.mana >= gem.cost, 60_000);
    await wait(1600);
    expect((await tryCast(mage, gem)).reason).toBe(CastFailure.unreported);
  },

  async 'a priest who was shielded cannot be again for a while'({ scout, join, cast, tryCast, until, wait }) {
    const [shield, weakened] = spellsOf(scout, 17, 6788);
    const priest = await join('priest', { level: 6, spells: [shield] });
    await cast(priest, shield);
    await until('both auras', () => hasAuraOf(priest.self, shield) && hasAuraOf(priest.self, weakened));
    await wait(shield.categoryCooldownMs + 500);
    expect((await tryCast(priest, shield)).reason).toBe(CastFailure.targetAuraState);
  },
};
