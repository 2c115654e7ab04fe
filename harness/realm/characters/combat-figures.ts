import type { Attributes } from '../../../src/atlas/content.ts';
import { Aura, coversSchool, Effect, Form } from '../../../src/atlas/spells.ts';
import { PlayerField, UnitField } from '../../../src/protocol/update-fields.ts';
import { critPercentOf, type Hand } from '../combat/blows.ts';
import { PERCENT_PER_SKILL, SKILL_PER_LEVEL } from '../combat/hit-tables.ts';
import { defenceOf } from '../combat/skills.ts';
import {
  clawsOf,
  damageFactor,
  damageRange,
  FISTS,
  PHYSICAL,
  swingMsOf,
  weaponOf,
} from '../combat/weapons.ts';
import type { Player } from '../entities/player.ts';
import { spellPowerOf } from '../spells/spell-power.ts';
import { percentFromAgility } from './class-rates.ts';

const SCHOOLS = 7;
const BASE_PERCENT = 5;

const HAND_FIELDS: [hand: Hand, timeMs: number, damage: number][] = [
  ['mainHand', UnitField.mainHandAttackTimeMs, UnitField.minDamage],
  ['offHand', UnitField.offHandAttackTimeMs, UnitField.minOffHandDamage],
  ['ranged', UnitField.rangedAttackTimeMs, UnitField.minRangedDamage],
];

/** Sends attack power in its three fields: from attributes, the gains and losses, and a further share. */
function showPower(player: Player, field: number, base: number, kind: number, factor: number): number {
  let [gain, loss] = [0, 0];
  for (const { points } of player.partsOf(kind)) {
    if (points > 0) gain += points;
    else loss += points;
  }
  player.set(field, Math.max(0, Math.floor(base)));
  player.set(field + 1, (gain & 0xffff) | (loss << 16));
  player.setFloat(field + 2, factor - 1);
  return Math.max(0, base + gain + loss) * factor;
}

function refreshWeapons(player: Player, attributes: Attributes): void {
  const { gear, level, rates } = player;
  const claws = clawsOf(player.form, level);
  player.fightsWithClaws = claws !== undefined;
  if (claws) player.weapons = { mainHand: claws };
  else player.weapons = player.hasAura(Aura.disarm) ? { ...gear.weapons, mainHand: FISTS } : gear.weapons;
  const melee = rates.attackPower(level, attributes) + (player.form === Form.cat ? attributes.agility : 0);
  const ranged = claws ? 0 : rates.rangedAttackPower(level, attributes);
  const factor = player.auraFactor(Aura.attackPowerPercent);
  player.attackPower = showPower(player, UnitField.attackPower, melee, Aura.attackPower, factor);
  player.rangedAttackPower = showPower(
    player,
    UnitField.rangedAttackPower,
    ranged,
    Aura.rangedAttackPower,
    1,
  );
  for (const [hand, timeField, damageField] of HAND_FIELDS) {
    const isArmed = hand === 'mainHand' || player.weapons[hand];
    const [low, high] = isArmed ? damageRange(player, hand) : [0, 0];
    const share = damageFactor(player, PHYSICAL, weaponOf(player, hand).item);
    player.set(timeField, swingMsOf(player, hand));
    player.setFloat(damageField, low * share);
    player.setFloat(damageField + 1, high * share);
  }
  player.damage = damageRange(player, 'mainHand');
  player.baseSwingMs = weaponOf(player, 'mainHand').swingMs;
}

function refreshChances(player: Player, { agility, strength }: Attributes): void {
  const { rates, level, gear, chances, weapons, knownEffects } = player;
  const fromDefence = (defenceOf(player) - level * SKILL_PER_LEVEL) * PERCENT_PER_SKILL;
  const percent = (base: number, kind: number): number =>
    Math.max(0, base + fromDefence + player.auraTotal(kind));
  const parries = knownEffects.has(Effect.parry) && (weapons.mainHand?.item ?? weapons.offHand);
  const blocks = knownEffects.has(Effect.block) && gear.shield;
  chances.critical = rates.basePercent + percentFromAgility(rates.agilityPerCritical, level, agility);
  chances.dodge = percent(
    rates.basePercent + percentFromAgility(rates.agilityPerDodge, level, agility),
    Aura.dodge,
  );
  chances.parry = parries ? percent(BASE_PERCENT, Aura.parry) : 0;
  chances.block = blocks ? percent(BASE_PERCENT, Aura.block) : 0;
  player.blockValue = Math.floor(
    Math.max(0, (gear.shield?.block ?? 0) + strength / 20 - 1) *
      player.auraFactor(Aura.shieldBlockvaluePercent),
  );
  player.setFloat(PlayerField.blockPercent, chances.block);
  player.setFloat(PlayerField.dodgePercent, chances.dodge);
  player.setFloat(PlayerField.parryPercent, chances.parry);
  player.setFloat(PlayerField.critPercent, critPercentOf(player, 'mainHand'));
  player.setFloat(PlayerField.rangedCritPercent, critPercentOf(player, 'ranged'));
}

function showSpellFigures(player: Player): void {
  for (let school = 0; school < SCHOOLS; school++) {
    player.set(PlayerField.damageBonuses + school, Math.max(0, Math.floor(spellPowerOf(player, school))));
    player.setFloat(PlayerField.damageFactors + school, damageFactor(player, school));
    const costPercent = player.auraTotal(Aura.schoolCostPercent, coversSchool(school));
    player.setFloat(UnitField.costFactors + school, costPercent / 100);
  }
}

/** Works out how it fights from its attributes, gear, form and auras, and fills in its character sheet. */
export function refreshCombatFigures(player: Player, attributes: Attributes): void {
  refreshWeapons(player, attributes);
  refreshChances(player, attributes);
  showSpellFigures(player);
}
