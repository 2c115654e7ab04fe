import { expect } from 'vitest';
import { costOf, Effect, hasAttribute, isAimedAtEnemy, SpellAttribute } from '../../../src/atlas/spells.ts';
import { startCast, startSwinging } from '../../../src/client/actions.ts';
import { readyAtMs } from '../../../src/client/spellbook.ts';
import { yardsTo } from '../../../src/client/units.ts';
import { CastFailure, CastStatus, SpellHitFlag, TargetFlag } from '../../../src/protocol/constants/spells.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { expectBetween, expectNear, expectTook, paceOf, pointsAt, timesCritical } from '../suite/figures.ts';
import { boltOf, effectOf, isChannelled } from '../suite/spell-kinds.ts';

const CAST_ORDER = ['SMSG_SPELL_START', 'SMSG_CAST_RESULT', 'SMSG_SPELL_GO'];
const isSturdy = ({ health }) => health[0] >= 70;
const healOf = (scout) =>
  scout.spell('priest', 'heals', (spell) => spell.castMs > 0 && effectOf(spell, Effect.heal));

export const spells = {
  async 'a bolt takes its cast time, is paid for as it leaves, and does its damage after its flight'({
    scout,
    join,
    meet,
    cast,
    until,
  }) {
    const bolt = boltOf(scout, 'mage');
    const quarry = scout.quarry({ yards: 28, test: ({ level }) => level[1] === 1 });
    const mage = await join('mage', { at: quarry.at(28) });
    const prey = await meet(mage, quarry);
    const whole = mage.listen();
    const tape = await cast(mage, bolt, prey);
    const yards = yardsTo(mage.client, prey);
    const own = { caster: mage.guid, spell: bolt.id };
    const casts = whole.all('SMSG_SPELL_GO', own).length;
    await until(
      'the cost',
      () => mage.self.maxMana - mage.self.mana === casts * costOf(bolt, mage.view.fields[UnitField.baseMana]),
      1500,
    );
    const packets = [...CAST_ORDER, 'SMSG_SPELLNONMELEEDAMAGELOG'];
    const [start, result, go, hit] = await Promise.all(
      packets.map((packet) => tape.first(packet, packet === 'SMSG_CAST_RESULT' ? {} : own)),
    );
    const places = [start, result, go, hit].map((message) => mage.heard.indexOf(message));
    expect(places).toEqual(places.toSorted((a, b) => a - b));
    expect([start.castTimeMs, go.hits, mage.view.cast]).toEqual([bolt.castMs, [prey.guid], undefined]);
    expectTook(go.atMs - start.atMs, bolt.castMs, 'the cast');
    expectTook(hit.atMs - go.atMs, bolt.speed && (1000 * yards) / bolt.speed, 'the flight');
    const range = pointsAt(1, bolt, effectOf(bolt, Effect.schoolDamage));
    expectBetween(
      hit.damage + hit.resisted,
      timesCritical(range, hit.hitFlags & SpellHitFlag.critical),
      'the damage',
    );
  },

  async 'a cast is refused out of range, facing away, seated and at oneself'({
    scout,
    join,
    meet,
    tryCast,
    stepTo,
    wait,
  }) {
    const bolt = boltOf(scout, 'priest');
    const quarry = scout.quarry({ yards: bolt.maxRangeYards + 8 });
    const priest = await join('priest', { at: quarry.at(bolt.maxRangeYards + 8) });
    const prey = await meet(priest, quarry);
    expect((await tryCast(priest, bolt, prey)).reason, 'out of range').toBe(CastFailure.outOfRange);
    await stepTo(priest, quarry.at(18));
    await stepTo(priest, quarry.at(20));
    expect((await tryCast(priest, bolt, prey)).reason, 'facing away').toBe(CastFailure.unitNotInFront);
    priest.client.mover.face(prey.guid);
    priest.send('CMSG_STANDSTATECHANGE', { state: 1 });
    await wait(1000);
    const targets = { flags: TargetFlag.unit, unit: prey.guid };
    expect(
      (await priest.ask('CMSG_CAST_SPELL', { spell: bolt.id, targets }, 'SMSG_CAST_RESULT')).reason,
      'seated',
    ).toBe(CastFailure.notStanding);
    priest.send('CMSG_STANDSTATECHANGE', { state: 0 });
    await wait(1000);
    expect((await tryCast(priest, bolt)).status, 'at itself').toBe(CastStatus.failed);
  },

  async 'a wall blocks a spell'({ scout, join, meet, tryCast }) {
    const bolt = boltOf(scout, 'priest');
    const quarry = scout.quarry({
      what: 'creature by a wall',
      test: (_, spawn) => scout.hidingPlace(spawn, 24),
    });
    const priest = await join('priest', { at: scout.hidingPlace(quarry.spawn, 24) });
    expect((await tryCast(priest, bolt, await meet(priest, quarry))).reason).toBe(CastFailure.lineOfSight);
  },

  async 'an ability is refused without its power'({ scout, join, tryCast }) {
    const shout = scout.spell(
      'warrior',
      'costs rage',
      (spell) => spell.cost > 0 && !isAimedAtEnemy(spell) && !hasAttribute(spell, SpellAttribute.nextSwing),
    );
    const warrior = await join('warrior', { spells: [shout] });
    expect((await tryCast(warrior, shout)).reason).toBe(CastFailure.noPower);
  },

  // Only CMaNGOS also sends SMSG_SPELL_FAILURE.
  async 'moving or cancelling ends a cast, at no cost'({ scout, join, wait }) {
    const heal = healOf(scout);
    const at = scout.clearing(10);
    const priest = await join('priest', { at: at(2) });
    const breaks = [
      () => priest.client.mover.travelStraight([at(8)]),
      () => priest.send('CMSG_CANCEL_CAST', { spell: heal.id }),
    ];
    for (const breakOff of breaks) {
      const tape = priest.listen();
      startCast(priest.client, { spell: heal.id, target: priest.guid });
      await tape.first('SMSG_SPELL_START', { caster: priest.guid });
      breakOff();
      expect(await tape.first('SMSG_CAST_RESULT')).toMatchObject({
        status: CastStatus.failed,
        reason: CastFailure.interrupted,
      });
      await wait(heal.castMs + 1000);
      expect([
        tape.all('SMSG_SPELL_GO', { caster: priest.guid }),
        priest.view.cast,
        priest.self.mana,
      ]).toEqual([[], undefined, priest.self.maxMana]);
    }
  },

  async 'a blow sets a cast back by up to a second'({ scout, join, meet, cast, until }) {
    const heal = healOf(scout);
    const quarry = scout.quarry({ test: isSturdy });
    const priest = await join('priest', { level: 20, at: quarry.at(3) });
    const prey = await meet(priest, quarry);
    startSwinging(priest.client, prey.guid);
    await until('the fight', () => priest.view.attackers.has(prey.guid));
    priest.send('CMSG_ATTACKSTOP');
    for (let casts = 0; casts < 12; casts++) {
      const tape = await cast(priest, heal);
      const delays = tape.all('SMSG_SPELL_DELAYED').map(({ delayMs }) => delayMs);
      priest.view.fruitlessCasts.clear();
      if (delays.length === 0) continue;
      expectBetween(delays[0], [0, 1000], 'the delay');
      const [[start], [go]] = ['SMSG_SPELL_START', 'SMSG_SPELL_GO'].map((packet) =>
        tape.all(packet, { caster: priest.guid }),
      );
      return expectTook(
        go.atMs - start.atMs,
        delays.reduce((sum, ms) => sum + ms, heal.castMs),
        'the cast',
      );
    }
    throw new Error('no cast was set back');
  },

  async 'a cooldown refuses a second cast, and is over when the client thinks so'({
    scout,
    join,
    meet,
    tryCast,
    until,
    wait,
  }) {
    const burst = scout.spell(
      'mage',
      'has a short cooldown',
      (spell) => isAimedAtEnemy(spell) && spell.castMs === 0 && spell.categoryCooldownMs > 5000,
    );
    const quarry = scout.quarry({ yards: 15, test: isSturdy });
    const mage = await join('mage', { level: burst.level, spells: [burst], at: quarry.at(15) });
    const prey = await meet(mage, quarry);
    const first = await tryCast(mage, burst, prey);
    await wait(3000);
    expect([first.status, (await tryCast(mage, burst, prey)).reason]).toEqual([
      CastStatus.ok,
      CastFailure.notReady,
    ]);
    await until(
      'the cooldown',
      () => readyAtMs(mage.client, burst) <= mage.client.nowMs,
      burst.categoryCooldownMs,
    );
    mage.client.mover.face(prey.guid);
    const second = await tryCast(mage, burst, prey);
    expect(second.status).toBe(CastStatus.ok);
    expectTook(second.atMs - first.atMs, burst.categoryCooldownMs, 'the cooldown');
  },

  async 'the global cooldown refuses a cast just after another'({ scout, join, tryCast, cast }) {
    const buff = scout.spell(
      'mage',
      'is instant',
      (spell) => spell.castMs === 0 && spell.globalCooldownMs > 0 && !isAimedAtEnemy(spell),
    );
    const mage = await join('mage', { level: 4 });
    await cast(mage, buff);
    expect((await tryCast(mage, buff)).reason).toBe(CastFailure.notReady);
    await cast(mage, buff);
  },

  async 'a channel sends its missiles to its end, unless its caster moves'({ scout, join, meet, cast }) {
    // From as far as it reaches, since a blow would cut it short.
    const volley = scout.spell(
      'mage',
      'is channelled',
      (spell) => isChannelled(spell) && isAimedAtEnemy(spell),
    );
    const { triggerSpell, periodMs } = volley.effects.find((effect) => effect.triggerSpell);
    const quarry = scout.quarry({ yards: 32, test: ({ health }) => health[0] >= 100 });
    const mage = await join('mage', { level: volley.level, spells: [volley], at: quarry.at(32) });
    const prey = await meet(mage, quarry);
    const whole = await cast(mage, volley, prey);
    const start = await whole.first('MSG_CHANNEL_START', { spell: volley.id });
    const missiles = await whole.several(volley.durationMs / periodMs, 'SMSG_SPELL_GO', {
      caster: mage.guid,
      spell: triggerSpell,
    });
    expectNear(paceOf(missiles), periodMs, 400, 'the time between missiles');
    const end = await whole.first('MSG_CHANNEL_UPDATE', { remainingMs: 0 });
    expect(start.durationMs).toBe(volley.durationMs);
    // vMaNGOS tells of the end a second late.
    expectBetween(end.atMs - start.atMs, [volley.durationMs - 700, volley.durationMs + 1700], 'the channel');
    const broken = await cast(mage, volley, prey);
    mage.client.mover.travelStraight([quarry.at(26)]);
    expect((await broken.first('MSG_CHANNEL_UPDATE', { remainingMs: 0 })).atMs - broken.startMs).toBeLessThan(
      volley.durationMs - 700,
    );
  },
};
