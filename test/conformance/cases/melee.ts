import { expect, vi } from 'vitest';
import { hasAttribute, SpellAttribute } from '../../../src/atlas/spells.ts';
import { startSwinging } from '../../../src/client/actions.ts';
import { armorOf, isInCombat } from '../../../src/client/units.ts';
import { floatFromBits } from '../../../src/protocol/codec/float-bits.ts';
import { HitInfo, VictimState } from '../../../src/protocol/constants/combat.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { changesOf, expectBetween, expectNear, paceOf } from '../suite/figures.ts';

const UNUSUAL = HitInfo.critical | HitInfo.glancing | HitInfo.crushing;
const isPlainHit = ({ hitInfo, victimState, blocked }) =>
  victimState === VictimState.hit && !(hitInfo & UNUSUAL) && blocked === 0;

function afterArmor([low, high], armor, attackerLevel) {
  const share = 1 - armor / (armor + 400 + 85 * attackerLevel);
  return [Math.floor(Math.floor(low) * share), Math.ceil(Math.ceil(high) * share)];
}

export const melee = {
  // vMaNGOS says that the target is out of range; CMaNGOS does not.
  async 'no blow falls from 8 yards or with the back turned, and bad facing is reported once'({
    scout,
    join,
    meet,
    stepTo,
    wait,
  }) {
    const quarry = scout.quarry({ yards: 8 });
    const warrior = await join('warrior', { at: quarry.at(8) });
    const prey = await meet(warrior, quarry);
    const tape = warrior.listen();
    const own = { attacker: warrior.guid };
    startSwinging(warrior.client, prey.guid);
    await tape.first('SMSG_ATTACKSTART', { ...own, victim: prey.guid });
    await wait(2500);
    await warrior.ask('CMSG_ATTACKSTOP', {}, 'SMSG_ATTACKSTOP', own);
    await stepTo(warrior, quarry.at(2));
    await stepTo(warrior, quarry.at(3.5));
    // The client would turn round as soon as it was told.
    const turning = vi.spyOn(warrior.client.mover, 'face').mockImplementation(() => {});
    startSwinging(warrior.client, prey.guid);
    await wait(4000);
    turning.mockRestore();
    expect(tape.all('SMSG_ATTACKSWING_BADFACING')).toHaveLength(1);
    expect(tape.all('SMSG_ATTACKERSTATEUPDATE', own)).toEqual([]);
    warrior.client.mover.face(prey.guid);
    await tape.first('SMSG_ATTACKERSTATEUPDATE', own);
  },

  async 'both sides swing at their pace, for their damage less armour'({ scout, join, meet }) {
    const quarry = scout.quarry({ test: ({ health, level }) => health[0] >= 70 && level[1] <= 3 });
    const mage = await join('mage', { level: 4, at: quarry.at(3) });
    const prey = await meet(mage, quarry);
    const tape = mage.listen();
    startSwinging(mage.client, prey.guid);
    const dealt = await tape.several(6, 'SMSG_ATTACKERSTATEUPDATE', { attacker: mage.guid }, 30_000);
    const taken = tape.all('SMSG_ATTACKERSTATEUPDATE', { attacker: prey.guid });
    expect([isInCombat(mage.self), [...mage.view.attackers], prey.target]).toEqual([
      true,
      [prey.guid],
      mage.guid,
    ]);
    const { fields } = mage.view;
    const { template } = quarry;
    // A parry hastens the next swing.
    expectNear(paceOf(dealt), fields[UnitField.mainHandAttackTimeMs], 250, 'its own pace');
    expectBetween(paceOf(taken), [0.75 * template.swingMs, template.swingMs + 250], "the creature's pace");
    const weapon = [UnitField.minDamage, UnitField.maxDamage].map((field) => floatFromBits(fields[field]));
    for (const { damage } of dealt.filter(isPlainHit))
      expectBetween(damage, afterArmor(weapon, template.armor, 4), 'a blow dealt');
    for (const { damage } of taken.filter(isPlainHit)) {
      expectBetween(damage, afterArmor(template.damage, armorOf(mage.view), prey.level), 'a blow taken');
    }
    expect([dealt.some(isPlainHit), taken.some(isPlainHit)]).toEqual([true, true]);
  },

  async 'blows build rage, which pays for an ability that takes the place of a swing and drains after the fight'(
    scene,
  ) {
    const { scout, join, meet, until, cast, slay } = scene;
    const ability = scout.spell('warrior', 'waits for a swing', (spell) =>
      hasAttribute(spell, SpellAttribute.nextSwing),
    );
    const quarry = scout.quarry({ test: ({ health, level }) => health[0] >= 70 && level[1] <= 3 });
    const warrior = await join('warrior', { level: 3, at: quarry.at(3) });
    const prey = await meet(warrior, quarry);
    const fight = warrior.listen();
    startSwinging(warrior.client, prey.guid);
    await until('rage', () => warrior.self.rage >= ability.cost, 30_000);
    const sumOf = (wanted) =>
      fight.all('SMSG_ATTACKERSTATEUPDATE', wanted).reduce((sum, { damage }) => sum + damage, 0);
    const conversion = 0.0091107836 * 9 + 3.225598133 * 3 + 4.2652911;
    const earned =
      (75 * sumOf({ attacker: warrior.guid }) + 25 * sumOf({ victim: warrior.guid })) / conversion;
    // The servers also give rage for a blow that was dodged or parried.
    expectBetween(warrior.self.rage, [0.75 * earned, earned + 100], 'the rage of those blows');
    const tape = await cast(warrior, ability, prey);
    const { damage, atMs } = await tape.first('SMSG_SPELLNONMELEEDAMAGELOG', { caster: warrior.guid });
    expect(damage).toBeGreaterThan(ability.effects[0].points[0]);
    const lastSwing = fight
      .all(
        'SMSG_ATTACKERSTATEUPDATE',
        (blow) => blow.attacker === warrior.guid && !blow.spell && blow.atMs < atMs,
      )
      .at(-1);
    expect(atMs - lastSwing.atMs).toBeGreaterThan(warrior.view.fields[UnitField.mainHandAttackTimeMs] / 2);
    await slay(warrior, prey);
    await until('the end of combat', () => !isInCombat(warrior.self));
    const drains = await changesOf(scene, 2, () => warrior.self.rage);
    expectBetween(drains[1].by, [-30, -15], 'a tick of rage');
  },
};
