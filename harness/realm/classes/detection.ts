import { Aura } from '../../../src/atlas/spells.ts';
import { SKILL_PER_LEVEL } from '../combat/hit-tables.ts';
import type { Unit } from '../entities/unit.ts';

// The figures are vMaNGOS's.
const ALWAYS_SEEN_YARDS = 1.5;
const MAX_SEEN_YARDS = 30;
const BEHIND_YARDS = 9;
/** How far stealth of one's own level is seen, and how much further for each level below. */
const CREATURE_EYES = { yards: 5 / 6, yardsPerLevel: 5 / 6 };
const PLAYER_EYES = { yards: 9, yardsPerLevel: 1.5 };

/** Whether stealth, a Vanish or a feigned death hides a unit from one who would otherwise see it. */
export function isHiddenFrom(seer: Unit, unit: Unit): boolean {
  if (!seer.isPlayer && unit.world.nowMs < unit.unnoticedUntilMs) return true;
  if (!unit.hasAura(Aura.stealth) || seer.player === unit.player) return false;
  if (seer.isStunned) return true;
  const yards = seer.yardsTo(unit);
  if (yards < ALWAYS_SEEN_YARDS) return false;
  const eyes = seer.isPlayer ? PLAYER_EYES : CREATURE_EYES;
  const sharpness =
    SKILL_PER_LEVEL * seer.level + seer.auraTotal(Aura.stealthDetection, (kind) => kind === 0);
  const levelsAhead =
    (sharpness - unit.auraTotal(Aura.stealth) - unit.auraTotal(Aura.stealthLevel)) / SKILL_PER_LEVEL;
  const yardsPerLevel = eyes.yardsPerLevel * (seer.level - unit.level > 3 ? 2 : 1);
  const seenYards = Math.min(MAX_SEEN_YARDS, eyes.yards + levelsAhead * yardsPerLevel);
  return yards > seenYards - (seer.faces(unit, Math.PI) ? 0 : BEHIND_YARDS);
}
