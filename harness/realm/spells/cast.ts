import type { Point } from '../../../src/atlas/space.ts';
import { needsTarget, type Spell } from '../../../src/atlas/spells.ts';
import { CastFlag, TargetFlag } from '../../../src/protocol/constants/spells.ts';
import type { SpellTargets } from '../../../src/protocol/messages/spells.ts';
import type { ServerMessage } from '../../../src/protocol/messages.ts';
import { CorpseField } from '../../../src/protocol/update-fields.ts';
import { itemNamed } from '../characters/inventory.ts';
import type { Timer } from '../clock.ts';
import { missileOf } from '../combat/ammunition.ts';
import { GameObject } from '../entities/game-object.ts';
import type { Item } from '../entities/item.ts';
import type { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';

/** One use of a spell. */
export interface Intent {
  caster: Unit;
  spell: Spell;
  /** The caster itself where none is needed. Missing if the one named is gone. */
  target: Unit | undefined;
  item?: Item;
  /** The item, the object and the spot that the client named, if any. */
  onItem?: Item;
  onObject?: GameObject;
  at?: Point;
  /** Set for a spell that something else lets off: it has no bar, no cost and no checks. */
  triggered?: boolean;
  /** The spell whose effect or aura let it off. */
  triggeredBy?: Spell;
  /** By the index in `spell.effects`: points that take the place of an effect's own. */
  points?: (number | undefined)[];
  /** What a finisher spends. Points and durations grow with them. */
  comboPoints?: number;
  /** What it cost, once paid. */
  paid?: number;
  beganAtMs?: number;
}

export const isForTheDead = ({ targetFlags = 0 }: Spell): boolean =>
  (targetFlags & (TargetFlag.allyCorpse | TargetFlag.deadUnit)) !== 0;

export const isAimedAtSpot = ({ targetFlags = 0, effects }: Spell): boolean =>
  (targetFlags & TargetFlag.destination) !== 0 && !effects.some(needsTarget);

/** As on CMaNGOS, a spell that needs a unit has none unless the client names it, even the caster itself. */
function targetOf(player: Player, spell: Spell, { unit, corpse }: SpellTargets): Unit | undefined {
  if (unit !== undefined) return player.unitNamed(unit);
  if (corpse !== undefined) {
    const body = player.sight.find(corpse);
    return body && player.world.characters.get(body.get(CorpseField.owner));
  }
  return spell.effects.some(needsTarget) ? undefined : player;
}

function objectOf(player: Player, { gameObject }: SpellTargets): GameObject | undefined {
  const body = gameObject === undefined ? undefined : player.bodyNamed(gameObject);
  return body instanceof GameObject ? body : undefined;
}

/** What a client's packet asks for. */
export const intentOf = (player: Player, spell: Spell, targets: SpellTargets, item?: Item): Intent => ({
  caster: player,
  spell,
  item,
  target: targetOf(player, spell, targets),
  onItem: targets.item === undefined ? undefined : itemNamed(player, targets.item),
  onObject: objectOf(player, targets),
  // Only such a spell has its spot checked for range.
  at: isAimedAtSpot(spell) ? targets.destination : undefined,
});

/** A spell whose cast bar or channel is running. */
export interface Cast {
  intent: Intent;
  channelling: boolean;
  /** Its whole time, as it began. */
  lengthMs: number;
  endsAtMs: number;
  timer: Timer;
  /** How many blows have set it back. */
  setbacks: number;
  /** Those who bear a channel's auras. */
  reached: Unit[];
}

function namedTargetsOf({ caster, target, onObject, at }: Intent): SpellTargets {
  if (onObject) return { flags: TargetFlag.gameObject, gameObject: onObject.guid };
  if (target && target !== caster) return { flags: TargetFlag.unit, unit: target.guid };
  return at ? { flags: TargetFlag.destination, destination: at } : { flags: TargetFlag.self };
}

/** What SMSG_SPELL_START and SMSG_SPELL_GO have in common. */
export function announcementOf(
  intent: Intent,
  flags: number,
): Omit<ServerMessage<'SMSG_SPELL_START'>, 'castTimeMs'> {
  const { caster, spell, item } = intent;
  const missile = missileOf(intent);
  return {
    source: (item ?? caster).guid,
    caster: caster.guid,
    spell: spell.id,
    flags: missile ? flags | CastFlag.ammo : flags,
    targets: namedTargetsOf(intent),
    ammo: missile && { displayId: missile.displayId, inventoryType: missile.inventoryType },
  };
}
