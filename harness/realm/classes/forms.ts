import { Aura, Form, hasAttribute, type Spell, SpellAttribute } from '../../../src/atlas/spells.ts';
import { PowerType } from '../../../src/protocol/constants/objects.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { chance } from '../../../src/runtime/random.ts';
import { Player } from '../entities/player.ts';
import { POWER_TYPE_BYTE, type Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { type AppliedAura, removeAuras } from '../spells/auras.ts';
import { bestow } from '../spells/effects.ts';
import { trigger } from '../spells/launching.ts';
import { breakAurasOn } from './breaking.ts';
import { forEachOf, scriptRank, talentPoints } from './scripting.ts';

interface Shape {
  /** The spells that come with it. */
  boosts: number[];
  /** Of the Alliance and of the Horde. */
  displayIds?: [number, number];
  power?: number;
  /** What the talents Furor and Heart of the Wild cast in it. */
  furor?: number;
  heart?: number;
}

const BEAR: Omit<Shape, 'boosts'> = {
  displayIds: [2281, 2289],
  power: PowerType.rage,
  furor: 17057,
  heart: 24899,
};
const SHAPES: Partial<Record<number, Shape>> = {
  [Form.cat]: {
    boosts: [3025],
    displayIds: [892, 8571],
    power: PowerType.energy,
    furor: 17099,
    heart: 24900,
  },
  [Form.travel]: { boosts: [5419], displayIds: [632, 632] },
  [Form.aquatic]: { boosts: [5421], displayIds: [2428, 2428] },
  [Form.bear]: { ...BEAR, boosts: [1178, 21178] },
  [Form.direBear]: { ...BEAR, boosts: [9635, 21178] },
  [Form.moonkin]: { boosts: [24905], displayIds: [15374, 15375] },
  [Form.ghostWolf]: { boosts: [], displayIds: [4613, 4613] },
  [Form.battleStance]: { boosts: [21156] },
  [Form.defensiveStance]: { boosts: [7376] },
  [Form.berserkerStance]: { boosts: [7381] },
};

/** The servers put a warrior who is in no stance into this one. */
export const BATTLE_STANCE = 2457;
const TACTICAL_MASTERY_SCRIPTS = [831, 832, 833, 834, 835];
const RAGE_KEPT_PER_RANK = 50;
const FUROR = [17056, 17058, 17059, 17060, 17061];
const HEART_OF_THE_WILD = [17003, 17004, 17005, 17006, 24894];
const HEART_AURAS = [24899, 24900];
const FERAL_BOOSTS = [3025, 1178, 9635];
const PREDATORY_STRIKES = [16972, 16974, 16975];
const LEADER_OF_THE_PACK = { talent: 17007, aura: 24932 };
/** They end with stealth, though their attributes say otherwise. */
const VANISH_AURAS = [11327, 11329];
/** Roots and snares. A daze has neither mechanic, and stays. */
const SHAKEN_OFF = [7, 11];

const allowsForm = ({ forms }: Spell, form: number): boolean => form > 0 && (forms & (1 << (form - 1))) !== 0;

function needsForm({ spell, caster, bearer }: AppliedAura): boolean {
  if (caster !== bearer || spell.forms === 0) return false;
  return (
    VANISH_AURAS.includes(spell.id) ||
    !(hasAttribute(spell, SpellAttribute.formOptional) || hasAttribute(spell, SpellAttribute.notShapeshifted))
  );
}

const hinders = ({ spell, parts }: AppliedAura): boolean =>
  parts.some(
    ({ effect }) =>
      effect.aura === Aura.root ||
      (effect.aura === Aura.decreaseSpeed && SHAKEN_OFF.includes(effect.mechanic || spell.mechanic)),
  );

const heartPercentOf = (unit: Unit): number =>
  talentPoints(unit, HEART_OF_THE_WILD, Aura.totalAttributePercent);

function takeShape(player: Player, { boosts, heart }: Shape): void {
  for (const id of boosts) bestow(player, id);
  if (!heart) return;
  if (heartPercentOf(player) > 0) bestow(player, heart);
  if (player.spells.has(LEADER_OF_THE_PACK.talent)) bestow(player, LEADER_OF_THE_PACK.aura);
}

function resetPower(player: Player, { power, furor }: Shape): void {
  if (player.className === 'warrior') {
    const kept = RAGE_KEPT_PER_RANK * scriptRank(player, TACTICAL_MASTERY_SCRIPTS);
    player.setPower(PowerType.rage, Math.min(kept, player.power(PowerType.rage)));
  }
  if (power === undefined || !furor) return;
  player.setPower(power, 0);
  if (chance(player.world.random, talentPoints(player, FUROR) / 100)) trigger(player, furor, player);
}

function changeForm(player: Player, formerForm: number): void {
  const { form } = player;
  const shape = SHAPES[form];
  const healthShare = player.health / player.maxHealth;
  const formerBoosts = SHAPES[formerForm]?.boosts ?? [];
  removeAuras(
    player,
    (aura) => formerBoosts.includes(aura.spell.id) || (needsForm(aura) && !allowsForm(aura.spell, form)),
  );
  if (shape?.displayIds || SHAPES[formerForm]?.displayIds) {
    const displayId = shape?.displayIds?.[player.team === 'horde' ? 1 : 0];
    player.set(UnitField.displayId, displayId ?? player.get(UnitField.nativeDisplayId));
    if (player.className === 'druid') removeAuras(player, hinders);
  }
  player.setPacked(UnitField.bytes0, POWER_TYPE_BYTE, shape?.power ?? PowerType[player.rates.power]);
  if (shape) {
    breakAurasOn(player, 'shifting');
    takeShape(player, shape);
    resetPower(player, shape);
  }
  // A bear's extra health comes and goes in proportion.
  if (player.alive) player.health = Math.max(1, Math.round(healthShare * player.maxHealth));
}

/** What follows from a change of stance or form. */
export const forms: Rules = {
  events: {
    arrived(player) {
      if (player.className === 'warrior' && player.form === 0) bestow(player, BATTLE_STANCE);
    },
    formChanged(unit, formerForm) {
      if (unit instanceof Player) changeForm(unit, formerForm);
    },
  },
  spells: {
    scripts: {
      ...forEachOf(HEART_AURAS, { points: ({ target }) => heartPercentOf(target) }),
      ...forEachOf(FERAL_BOOSTS, {
        points: ({ target }, points, { aura }) =>
          aura === Aura.attackPower
            ? points + Math.floor((target.level * talentPoints(target, PREDATORY_STRIKES)) / 100)
            : points,
      }),
    },
  },
};
