import { ItemClass } from '../../../src/atlas/content.ts';
import {
  Aura,
  AuraInterrupt,
  CastInterrupt,
  coversSchool,
  Effect,
  hasAttribute,
  Prevention,
  type Spell,
  SpellAttribute,
} from '../../../src/atlas/spells.ts';
import { UnitFlag } from '../../../src/protocol/constants/objects.ts';
import type { CastRefusal } from '../books/deeds.ts';
import { countOf, roomFor } from '../characters/inventory.ts';
import { suits } from '../combat/weapons.ts';
import { Player } from '../entities/player.ts';
import { isPower } from '../entities/unit.ts';
import { hasAuraState } from './aura-states.ts';
import type { AppliedAura } from './auras.ts';
import type { Intent } from './cast.ts';
import { isCoolingDown } from './cooldowns.ts';
import { formRefusal } from './form-checks.ts';
import { hasMechanic } from './stacking.ts';
import { castMsOf } from './timing.ts';

export const breaksOnMoving = (spell: Spell, castMs: number): boolean =>
  hasAttribute(spell, SpellAttribute.channelled) ||
  (castMs > 0 && (spell.interruptFlags & CastInterrupt.movement) !== 0);

/** What is wrong with the caster's own state when it asks. */
export function casterRefusal(intent: Intent): CastRefusal | undefined {
  const { caster, spell } = intent;
  const repeats = hasAttribute(spell, SpellAttribute.autoRepeat);
  if (!caster.alive && !hasAttribute(spell, SpellAttribute.castableDead)) return 'casterDead';
  if (caster.cast && !caster.cast.channelling && !repeats) return 'spellInProgress';
  if (!repeats && isCoolingDown(intent)) return 'notReady';
  if (caster.inCombat && hasAttribute(spell, SpellAttribute.outOfCombatOnly)) return 'inCombat';
  if (spell.casterState && !hasAuraState(caster, spell.casterState)) return 'casterAuraState';
  if (!(caster instanceof Player)) return undefined;
  if (!caster.isStanding && !hasAttribute(spell, SpellAttribute.castableSeated)) return 'notStanding';
  const sitsDown = (spell.auraInterruptFlags & AuraInterrupt.standing) !== 0;
  if (caster.isMoving && !repeats && (sitsDown || breaksOnMoving(spell, castMsOf(caster, spell))))
    return 'moving';
  return formRefusal(caster, spell) ?? (caster.refusedSpells.has(spell.firstRank) ? 'tryAgain' : undefined);
}

/** Whether a spell would take this aura off, and so may be cast in spite of it. */
const frees = (spell: Spell, aura: AppliedAura): boolean =>
  hasAttribute(spell, SpellAttribute.purges) &&
  spell.effects.some(
    ({ aura: kind, misc }) =>
      (kind === Aura.mechanicImmunity && hasMechanic(aura, misc)) ||
      (kind === Aura.schoolImmunity && coversSchool(aura.spell.school)(misc)),
  );

export function controlRefusal({ caster, spell }: Intent): CastRefusal | undefined {
  if (caster.control === 0) return undefined;
  const binds = (flag: number, kind: number): boolean =>
    (caster.control & flag) !== 0 && caster.partsOf(kind).some(({ aura }) => !frees(spell, aura));
  if (binds(UnitFlag.stunned, Aura.stun)) return 'stunned';
  if (binds(UnitFlag.confused, Aura.confuse)) return 'confused';
  if (binds(UnitFlag.fleeing, Aura.fear)) return 'fleeing';
  if (spell.prevention === Prevention.silence && binds(UnitFlag.silenced, Aura.silence)) return 'silenced';
  return spell.prevention === Prevention.pacifying && binds(UnitFlag.pacified, Aura.pacify)
    ? 'pacified'
    : undefined;
}

function equipmentRefusal(player: Player, { spell, onItem }: Intent): CastRefusal | undefined {
  if (!spell.equipment) return undefined;
  if (onItem) return suits(spell, onItem.template) ? undefined : 'equippedItemClass';
  const { weapons, gear } = player;
  if (hasAttribute(spell, SpellAttribute.needsMainHand) && !suits(spell, weapons.mainHand?.item))
    return weapons.mainHand?.item ? 'equippedItemClass' : 'equippedItemClassMainHand';
  const asksForWorn = spell.equipment.class === ItemClass.weapon || spell.equipment.class === ItemClass.armor;
  return !asksForWorn || gear.items.some((item) => suits(spell, item)) ? undefined : 'equippedItemClass';
}

/** A potion is not used up where all that it would restore is full. */
function wasteRefusal({ caster, spell, item, target = caster }: Intent): CastRefusal | undefined {
  if (item?.template.class !== ItemClass.consumable) return undefined;
  const reasons = spell.effects.flatMap(({ kind, misc }): (CastRefusal | undefined)[] => {
    if (kind === Effect.heal) return [target.health === target.maxHealth ? 'fullHealth' : undefined];
    if (kind !== Effect.energize || !isPower(misc)) return [];
    return [target.power(misc) === target.maxPower(misc) ? 'fullPower' : undefined];
  });
  return reasons.includes(undefined) ? undefined : reasons.at(-1);
}

/** What it lacks in hand or in its bags. */
export function itemRefusal(intent: Intent): CastRefusal | undefined {
  const { caster, spell, item } = intent;
  if (!(caster instanceof Player)) return undefined;
  if (item?.count === 0) return 'itemNotFound';
  const refusal = wasteRefusal(intent) ?? equipmentRefusal(caster, intent);
  if (refusal) return refusal;
  if (spell.reagents?.some(({ id, count }) => countOf(caster, id) < count)) return 'reagents';
  if (spell.tools?.some((id) => countOf(caster, id) === 0)) return 'totems';
  for (const effect of spell.effects) {
    const made = effect.kind === Effect.createItem && caster.world.atlas.find('items', effect.item);
    if (made && roomFor(caster, made) === 0) return 'unreported';
  }
  return undefined;
}
