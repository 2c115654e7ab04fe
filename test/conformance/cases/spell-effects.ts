import { expect } from 'vitest';
import { Aura, Effect, isAimedAtEnemy } from '../../../src/atlas/spells.ts';
import { startSwinging } from '../../../src/client/actions.ts';
import { armorOf, hasAura, yardsTo } from '../../../src/client/units.ts';
import { CastStatus } from '../../../src/protocol/constants/spells.ts';
import { expectBetween, expectNear, expectTook, paceOf, pointsAt, timesCritical } from '../suite/figures.ts';
import { auraOf, effectOf } from '../suite/spell-kinds.ts';

async function expectTicks(tape, caster, spell, effect) {
  const count = spell.durationMs / effect.periodMs;
  const logs = await tape.several(
    count,
    'SMSG_PERIODICAURALOG',
    { caster: caster.guid, spell: spell.id },
    spell.durationMs + 3000,
  );
  expectNear(paceOf(logs), effect.periodMs, 300, 'the time between ticks');
  for (const { ticks } of logs)
    expectBetween(ticks[0].amount, pointsAt(caster.self.level, spell, effect), 'a tick');
}

export const spellEffects = {
  async 'a buff fills a slot, says how long it lasts, changes a figure and can be cancelled'({
    scout,
    join,
    cast,
    until,
  }) {
    const buff = scout.spell('mage', 'gives armour', (spell) => auraOf(spell, Aura.resistance));
    const mage = await join('mage');
    const { client, view, self } = mage;
    const bare = armorOf(view);
    const tape = await cast(mage, buff);
    const { slot } = await until('the aura', () => self.auras.find(({ spell }) => spell === buff.id));
    expectTook(
      (await tape.first('SMSG_UPDATE_AURA_DURATION', { slot })).remainingMs,
      buff.durationMs,
      'its duration',
    );
    expect(armorOf(view)).toBe(bare + auraOf(buff, Aura.resistance).points[0]);
    mage.send('CMSG_CANCEL_AURA', { spell: buff.id });
    await until('the aura to end', () => !hasAura(client, self, buff.firstRank) && armorOf(view) === bare);
  },

  async 'a friend is healed and strengthened, and both see it'({ scout, join, director, cast, until }) {
    const heal = scout.spell('priest', 'heals', (spell) => effectOf(spell, Effect.heal));
    const buff = scout.spell('priest', 'gives stamina', (spell) => auraOf(spell, Aura.attribute)?.misc === 2);
    const at = scout.clearing(10);
    const [priest, friend] = await Promise.all([
      join('priest', { spells: [buff], at: at(2) }),
      join('mage', { level: 10, at: at(10) }),
    ]);
    const seen = await until('the friend', () => priest.view.units.get(friend.guid));
    await director.wound(friend, 0.2);
    await until('the wound to be seen', () => seen.health < 50);
    const [before, { maxHealth }] = [friend.self.health, friend.self];
    const log = await (await cast(priest, heal, seen)).first('SMSG_SPELLHEALLOG', { target: friend.guid });
    expectBetween(
      log.amount,
      timesCritical(pointsAt(1, heal, effectOf(heal, Effect.heal)), log.critical),
      'the healing',
    );
    await until('the health', () => friend.self.health >= before + log.amount, 1500);
    await cast(priest, buff, seen);
    await until('the aura to be seen', () => hasAura(priest.client, seen, buff.firstRank));
    await until(
      'more health',
      () => friend.self.maxHealth === maxHealth + 10 * auraOf(buff, Aura.attribute).points[0],
    );
  },

  async 'harm over time ticks to its last moment'({ scout, join, meet, cast, until }) {
    const pain = scout.spell('priest', 'harms over time', (spell) => auraOf(spell, Aura.periodicDamage));
    const quarry = scout.quarry({ yards: 20, test: ({ health }) => health[0] > 50 });
    const priest = await join('priest', { level: 10, spells: [pain], at: quarry.at(20) });
    const prey = await meet(priest, quarry);
    const tape = await cast(priest, pain, prey);
    await until('the aura', () => hasAura(priest.client, prey, pain.firstRank));
    await expectTicks(tape, priest, pain, auraOf(pain, Aura.periodicDamage));
    await until('the aura to end', () => !hasAura(priest.client, prey, pain.firstRank), 1500);
  },

  async 'healing over time ticks to its last moment'({ scout, join, director, cast }) {
    const renew = scout.spell('priest', 'heals over time', (spell) => auraOf(spell, Aura.periodicHeal));
    const priest = await join('priest', { level: 30, spells: [renew] });
    await director.wound(priest, 0.1);
    await expectTicks(await cast(priest, renew), priest, renew, auraOf(renew, Aura.periodicHeal));
  },

  async 'a shield absorbs blows, and cannot be renewed at once'({ scout, join, meet, cast, tryCast, wait }) {
    const shield = scout.spell('priest', 'absorbs', (spell) => auraOf(spell, Aura.absorb));
    const quarry = scout.quarry({ test: ({ health }) => health[0] > 50 });
    const priest = await join('priest', { level: shield.level, spells: [shield], at: quarry.at(3) });
    const prey = await meet(priest, quarry);
    const tape = await cast(priest, shield);
    startSwinging(priest.client, prey.guid);
    const blow = await tape.first(
      'SMSG_ATTACKERSTATEUPDATE',
      ({ victim, parts }) => victim === priest.guid && parts[0]?.absorbed > 0,
      14_000,
    );
    expect([blow.damage, priest.self.health]).toEqual([0, priest.self.maxHealth]);
    await wait(Math.max(0, shield.categoryCooldownMs + 1000 - (blow.atMs - tape.startMs)));
    expect((await tryCast(priest, shield)).status).toBe(CastStatus.failed);
  },

  async 'an area spell roots what is near, until it runs out'({ scout, join, meet, cast, stepTo, wait }) {
    const nova = scout.spell(
      'mage',
      'roots all around',
      (spell) => auraOf(spell, Aura.root)?.radiusYards > 0,
    );
    const quarry = scout.quarry({ yards: 16, test: ({ health }) => health[0] >= 70 });
    const mage = await join('mage', { level: 20, spells: [nova], at: quarry.at(3) });
    const prey = await meet(mage, quarry);
    const tape = await cast(mage, nova);
    expect(tape.all('SMSG_SPELL_GO', { caster: mage.guid })[0].hits).toContain(prey.guid);
    await stepTo(mage, quarry.at(16));
    await wait(nova.durationMs / 4);
    expect([hasAura(mage.client, prey, nova.firstRank), yardsTo(mage.client, prey) > 10]).toEqual([
      true,
      true,
    ]);
    await mage.listen().first('SMSG_ATTACKERSTATEUPDATE', { attacker: prey.guid }, nova.durationMs + 5000);
    expect(yardsTo(mage.client, prey), 'how far the client thinks it is').toBeLessThan(8);
  },

  async 'a slowed creature comes at the slower pace'({ scout, join, meet, cast }) {
    const chill = scout.spell(
      'mage',
      'slows',
      (spell) => isAimedAtEnemy(spell) && auraOf(spell, Aura.decreaseSpeed),
    );
    const quarry = scout.quarry({ yards: 26, test: ({ health }) => health[0] > 50 });
    const mage = await join('mage', { level: 10, spells: [chill], at: quarry.at(26) });
    const prey = await meet(mage, quarry);
    const { speed } = await (await cast(mage, chill, prey)).first('SMSG_SPLINE_SET_RUN_SPEED', {
      guid: prey.guid,
    });
    expect(speed).toBeCloseTo(
      quarry.template.runSpeed * (1 + auraOf(chill, Aura.decreaseSpeed).points[0] / 100),
      1,
    );
  },
};
