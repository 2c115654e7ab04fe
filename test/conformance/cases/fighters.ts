import { expect } from 'vitest';
import { AuraState, Form } from '../../../src/atlas/spells.ts';
import { startCast, startSwinging, stopShooting } from '../../../src/client/actions.ts';
import { countOf } from '../../../src/client/inventory.ts';
import { bestRank } from '../../../src/client/spellbook.ts';
import { comboPointsOn, formOf, yardsTo } from '../../../src/client/units.ts';
import { PowerType } from '../../../src/protocol/constants/objects.ts';
import { CastFailure, CastStatus } from '../../../src/protocol/constants/spells.ts';
import { PlayerField, UnitField } from '../../../src/protocol/update-fields.ts';
import { expectBetween, expectTook } from '../suite/figures.ts';
import { hasAuraOf, isSturdy, powerOf, powerTypeOf, spellsOf } from '../suite/kit.ts';

const isSealed = ({ view }) => (view.fields[UnitField.auraState] & (1 << (AuraState.sealed - 1))) !== 0;

export const fighters = {
  async 'a change of stance empties rage and decides what may be used'({
    scout,
    join,
    cast,
    tryCast,
    until,
    wait,
  }) {
    const [battle, guarded, hotBlood, stamp] = spellsOf(scout, 2457, 71, 2687, 6343);
    const warrior = await join('warrior', { level: 10, spells: [guarded, hotBlood, stamp] });
    expect(formOf(warrior.view), 'its first stance').toBe(Form.battleStance);
    await cast(warrior, hotBlood);
    await until('rage', () => warrior.self.rage >= 100);
    await cast(warrior, guarded);
    await until('the stance', () => formOf(warrior.view) === Form.defensiveStance);
    expect(warrior.self.rage).toBeLessThanOrEqual(10);
    expect([hasAuraOf(warrior.self, battle), hasAuraOf(warrior.self, guarded)]).toEqual([false, true]);
    expect((await tryCast(warrior, battle)).reason, 'at once').toBe(CastFailure.notReady);
    await wait(1600);
    expect((await tryCast(warrior, stamp)).reason, 'in the wrong stance').toBe(CastFailure.wrongForm);
  },

  async 'a charge carries the warrior to its target and gives rage'({ scout, join, meet, cast, until }) {
    const [rush] = spellsOf(scout, 100);
    const quarry = scout.quarry({ yards: 18, test: isSturdy });
    const warrior = await join('warrior', { level: 6, spells: [rush], at: quarry.at(18) });
    const prey = await meet(warrior, quarry);
    const tape = await cast(warrior, rush, prey);
    await tape.first('SMSG_MONSTER_MOVE', { guid: warrior.guid });
    await until('rage', () => warrior.self.rage >= 90);
    await until('the arrival', () => yardsTo(warrior.client, prey) < 5);
  },

  async 'combo points gather on a target, and a finisher spends them all'({
    scout,
    join,
    meet,
    cast,
    tryCast,
    until,
  }) {
    const [gut, hurry] = spellsOf(scout, 2098, 5171);
    const quarry = scout.quarry({ test: isSturdy });
    const rogue = await join('rogue', { level: 6, spells: [hurry], at: quarry.at(3) });
    const prey = await meet(rogue, quarry);
    const cut = bestRank(rogue.client, 1752);
    const points = () => comboPointsOn(rogue.view, prey.guid);
    expect((await tryCast(rogue, gut, prey)).status, 'with no points').toBe(CastStatus.failed);
    await cast(rogue, cut, prey);
    await cast(rogue, cut, prey);
    await until('two points', () => points() === 2);
    const tape = await cast(rogue, hurry, prey);
    const { remainingMs } = await tape.first('SMSG_UPDATE_AURA_DURATION');
    expect(remainingMs).toBe(hurry.durationMs + (2 * (hurry.maxDurationMs - hurry.durationMs)) / 5);
    await until('the points to go', () => points() === 0);
    await cast(rogue, cut, prey);
    const finish = await cast(rogue, gut, prey);
    const hit = await finish.first('SMSG_SPELLNONMELEEDAMAGELOG', { spell: gut.id });
    expect(hit.damage).toBeGreaterThan(0);
  },

  async 'stealth slows a rogue, and its cooldown begins when it ends'({
    scout,
    join,
    cast,
    tryCast,
    until,
    wait,
  }) {
    const [sneak] = spellsOf(scout, 1784);
    const rogue = await join('rogue', { spells: [sneak] });
    const tape = await cast(rogue, sneak);
    expect((await tape.first('SMSG_FORCE_RUN_SPEED_CHANGE')).speed).toBeCloseTo(3.5);
    await until('the form', () => formOf(rogue.view) === Form.stealth);
    await wait(2000);
    await rogue.ask('CMSG_CANCEL_AURA', { spell: sneak.id }, 'SMSG_COOLDOWN_EVENT', { spell: sneak.id });
    await until('the form to go', () => formOf(rogue.view) === 0);
    expect([CastFailure.notReady, CastFailure.unreported]).toContain((await tryCast(rogue, sneak)).reason);
  },

  async 'a form brings its own power and armour, and bars spells until it is left'({
    scout,
    join,
    cast,
    until,
    wait,
  }) {
    const [bear, cat, mend] = spellsOf(scout, 5487, 768, 5185);
    const druid = await join('druid', { level: 20, spells: [bear, cat] });
    const { view } = druid;
    const armor = view.fields[UnitField.armor];
    await cast(druid, bear);
    await until('a bear', () => formOf(view) === Form.bear && view.fields[UnitField.armor] > armor);
    expect(powerTypeOf(druid)).toBe(PowerType.rage);
    await wait(1600);
    // Past `startCast`, which would leave the form first.
    const targets = { flags: 2, unit: druid.guid };
    const refusal = await druid.ask('CMSG_CAST_SPELL', { spell: mend.id, targets }, 'SMSG_CAST_RESULT');
    expect(refusal.reason).toBe(CastFailure.shapeshifted);
    druid.send('CMSG_CANCEL_AURA', { spell: bear.id });
    await until('no form', () => formOf(view) === 0 && view.fields[UnitField.armor] === armor);
    expect(powerTypeOf(druid)).toBe(PowerType.mana);
    await until('mana for a cat', () => druid.self.mana > 0.6 * view.fields[UnitField.baseMana], 60_000);
    await cast(druid, cat);
    await until('a cat', () => formOf(view) === Form.cat);
    expect([powerTypeOf(druid), view.fields[UnitField.mainHandAttackTimeMs]]).toEqual([
      PowerType.energy,
      1000,
    ]);
    expect(powerOf(druid, PowerType.energy), 'it starts empty').toBeLessThanOrEqual(20);
  },

  async 'a seal adds to each blow, and a judgement spends it'({ scout, join, meet, cast, until }) {
    const [seal, judge, verdict] = spellsOf(scout, 21_084, 20_271, 20_187);
    // The emulators name the first rank's damage differently.
    const smites = [25_741, 25_742];
    const quarry = scout.quarry({ test: isSturdy });
    const paladin = await join('paladin', { level: 6, spells: [seal, judge], at: quarry.at(3) });
    const prey = await meet(paladin, quarry);
    const tape = await cast(paladin, seal);
    await until('the state', () => isSealed(paladin));
    startSwinging(paladin.client, prey.guid);
    await tape.first('SMSG_SPELLNONMELEEDAMAGELOG', ({ spell }) => smites.includes(spell), 30_000);
    await cast(paladin, judge, prey);
    await tape.first('SMSG_SPELLNONMELEEDAMAGELOG', { spell: verdict.id });
    await until('the seal to go', () => !isSealed(paladin) && !hasAuraOf(paladin.self, seal));
  },

  async 'a bow shoots by itself and uses up arrows, but not from close by'({
    scout,
    join,
    meet,
    tryCast,
    stepTo,
    until,
    wait,
  }) {
    const [shoot] = spellsOf(scout, 75);
    const quarry = scout.quarry({ yards: 30, test: isSturdy });
    const hunter = await join('hunter', { level: 6, at: quarry.at(4) });
    const { view, client } = hunter;
    const prey = await meet(hunter, quarry);
    const ammo = view.fields[PlayerField.ammo];
    expect(countOf(view, ammo), 'it starts loaded').toBe(200);
    expect((await tryCast(hunter, shoot, prey)).reason).toBe(CastFailure.tooClose);
    await stepTo(hunter, quarry.at(30));
    client.mover.face(prey.guid);
    await wait(500);
    const tape = hunter.listen();
    startCast(client, { spell: shoot.id, target: prey.guid });
    const own = { caster: hunter.guid, spell: shoot.id };
    const [first, second] = await tape.several(2, 'SMSG_SPELL_GO', own);
    stopShooting(client);
    expectTook(second.atMs - first.atMs, 2300 / 1.1, 'the pause, with a quiver');
    await until('two arrows to go', () => countOf(view, ammo) === 198);
    await wait(3000);
    expectBetween(tape.all('SMSG_SPELL_GO', own).length, [2, 2], 'the shots');
  },

  async 'a trap springs on what walks into it'({ scout, join, meet, cast, stepTo, until, wait }) {
    const [snare, burn, shot] = spellsOf(scout, 13_795, 13_797, 1978);
    const quarry = scout.quarry({ yards: 18, test: isSturdy });
    const hunter = await join('hunter', { level: 16, spells: [snare, shot], at: quarry.at(10) });
    const prey = await meet(hunter, quarry);
    await cast(hunter, snare);
    const isLaid = () =>
      [...hunter.view.objects.values()].some(({ entry }) => entry === snare.effects[0].misc);
    await until('the trap', isLaid);
    await stepTo(hunter, quarry.at(18));
    await wait(1500);
    await cast(hunter, shot, prey);
    // A neighbour that comes to help may get there first.
    await until('the burning', () => [...hunter.view.units.values()].some((unit) => hasAuraOf(unit, burn)));
    await until('the trap to go', () => !isLaid());
  },
};
