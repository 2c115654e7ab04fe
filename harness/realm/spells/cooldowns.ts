import { sharesGlobalCooldown } from '../../../src/atlas/spell-traits.ts';
import {
  hasAttribute,
  needsReload,
  Prevention,
  type Spell,
  SpellAttribute,
  SpellModifier,
} from '../../../src/atlas/spells.ts';
import { swingMsOf } from '../combat/weapons.ts';
import type { Item } from '../entities/item.ts';
import { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import type { Intent } from './cast.ts';
import { modified } from './modifiers.ts';

type Use = Pick<Intent, 'caster' | 'spell' | 'item'>;

/** By their keys in `readyAtMs`. An item has cooldowns of its own, where it names any; a shot waits for the weapon. */
export function cooldownsOf({ caster, spell, item }: Use): [key: number, durationMs: number][] {
  const use = item?.template.use;
  const { cooldownMs, category, categoryCooldownMs } =
    use && (use.cooldownMs > 0 || use.categoryCooldownMs > 0) ? use : spell;
  const reloads = caster.isPlayer && needsReload(spell);
  const shortened = (ms: number): number =>
    ms > 0 ? modified(caster, spell, SpellModifier.cooldown, ms) : 0;
  return [
    [spell.id, shortened(cooldownMs + (reloads ? swingMsOf(caster, 'ranged') : 0))],
    [-category, category === 0 ? 0 : shortened(categoryCooldownMs)],
  ];
}

export function readyAtMsOf({ caster, spell, item }: Use): number {
  const { readyAtMs } = caster;
  if (!readyAtMs) return 0;
  const category = item?.template.use?.category || spell.category;
  return Math.max(readyAtMs.get(spell.id) ?? 0, readyAtMs.get(-category) ?? 0);
}

const awaitsEvent = (unit: Unit, spell: Spell): boolean =>
  hasAttribute(spell, SpellAttribute.cooldownOnEvent) &&
  unit.auras.some((aura) => aura.spell === spell && aura.caster === unit);

export function isCoolingDown(intent: Intent): boolean {
  const { caster, spell } = intent;
  const { nowMs } = caster.world;
  return (
    nowMs < readyAtMsOf(intent) ||
    (sharesGlobalCooldown(spell) && nowMs < caster.globalReadyAtMs) ||
    (spell.prevention === Prevention.silence && nowMs < (caster.lockedUntilMs?.[spell.school] ?? 0)) ||
    awaitsEvent(caster, spell)
  );
}

export function startCooldown(caster: Unit, spell: Spell, item?: Item): void {
  for (const [key, durationMs] of cooldownsOf({ caster, spell, item })) {
    if (durationMs <= 0) continue;
    caster.readyAtMs ??= new Map();
    caster.readyAtMs.set(key, caster.world.nowMs + durationMs);
  }
}

export function clearCooldown(unit: Unit, spell: Spell): void {
  const cleared = [spell.id, -spell.category].filter((key) => unit.readyAtMs?.delete(key));
  if (cleared.length > 0) unit.send('SMSG_CLEAR_COOLDOWN', { spell: spell.id, guid: unit.guid });
}

function startOnEvent(caster: Unit, spell: Spell, item?: Item): void {
  startCooldown(caster, spell, item);
  caster.send('SMSG_COOLDOWN_EVENT', { spell: spell.id, guid: caster.guid });
}

/** After an interruption. A character is told of each of its spells that must wait longer than it had to. */
export function lockSchool(unit: Unit, school: number, remainingMs: number): void {
  const untilMs = unit.world.nowMs + remainingMs;
  unit.lockedUntilMs = Object.assign(unit.lockedUntilMs ?? [], { [school]: untilMs });
  if (!(unit instanceof Player)) return;
  const cooldowns = [...unit.spells].flatMap((id) => {
    const spell = unit.world.atlas.find('spells', id);
    const isLocked = spell?.school === school && spell.prevention === Prevention.silence;
    return isLocked && readyAtMsOf({ caster: unit, spell }) < untilMs ? { spell: id, remainingMs } : [];
  });
  unit.send('SMSG_SPELL_COOLDOWN', { guid: unit.guid, cooldowns });
}

export const cooldowns: Rules = {
  events: {
    castFinished({ caster, spell, item, triggered }) {
      if (!triggered && hasAttribute(spell, SpellAttribute.cooldownOnEvent) && !awaitsEvent(caster, spell))
        startOnEvent(caster, spell, item);
    },
    auraRemoved({ caster, bearer, spell }) {
      if (caster === bearer && hasAttribute(spell, SpellAttribute.cooldownOnEvent))
        startOnEvent(caster, spell);
    },
  },
};
