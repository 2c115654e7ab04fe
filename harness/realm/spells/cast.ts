import type { Point } from '../../../src/atlas/space.ts';
import { needsTarget, type Spell } from '../../../src/atlas/spells.ts';
import { TargetFlag } from '../../../src/protocol/constants/spells.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import type { SpellTargets } from '../../../src/protocol/messages/spells.ts';
import type { Timer } from '../clock.ts';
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
  /** The item and the spot that the client named, if any. */
  onItem?: Item;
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
}

/** As on CMaNGOS, a spell that needs a unit has none unless the client names it, even the caster itself. */
export function targetOf(player: Player, spell: Spell, { unit }: SpellTargets): Unit | undefined {
  if (unit !== undefined) return player.unitNamed(unit);
  return spell.effects.some(needsTarget) ? undefined : player;
}

/** A spell whose cast bar or channel is running. */
export interface Cast {
  intent: Intent;
  channelling: boolean;
  endsAtMs: number;
  timer: Timer;
  /** How many blows have set it back. */
  setbacks: number;
}

/** What SMSG_SPELL_START and SMSG_SPELL_GO have in common. */
export const announcementOf = ({
  caster,
  spell,
  target,
  item,
}: Intent): { source: Guid; caster: Guid; spell: number; targets: SpellTargets } => ({
  source: (item ?? caster).guid,
  caster: caster.guid,
  spell: spell.id,
  targets:
    target && target !== caster ? { flags: TargetFlag.unit, unit: target.guid } : { flags: TargetFlag.self },
});
