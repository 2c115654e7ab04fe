import { Aura, Effect, type Spell, SpellModifier } from '../../../src/atlas/spells.ts';
import { DynamicFlag } from '../../../src/protocol/constants/objects.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { chance } from '../../../src/runtime/random.ts';
import { spellsOf } from '../characters/learning.ts';
import { spellHitPercent } from '../combat/hit-tables.ts';
import { stopAttack } from '../combat/melee.ts';
import { leaveCombat } from '../combat/threat.ts';
import { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { reveal } from '../sight/visibility.ts';
import { removeAuras } from '../spells/auras.ts';
import { clearCooldown } from '../spells/cooldowns.ts';
import { interruptCast } from '../spells/interrupting.ts';
import { trigger } from '../spells/launching.ts';
import { modified } from '../spells/modifiers.ts';
import { stopShooting } from '../spells/shooting.ts';
import { forEachOf } from './scripting.ts';

const VISIBILITY_BYTE = 3;
const CREEPING = 0x2;
const STEALTH = 1784;
const VANISH = [1856, 1857];
const IMPROVED_SAP = [14076, 14094, 14095];
/** After a Vanish nobody sees the rogue for this long, however near. */
const VANISHED_MS = 1000;

function showStealth(unit: Unit): void {
  unit.setPacked(UnitField.bytes1, VISIBILITY_BYTE, unit.hasAura(Aura.stealth) ? CREEPING : 0);
  if (unit instanceof Player && unit.cell) reveal(unit);
}

function slipIntoStealth({ player }: Unit): void {
  if (!player) return;
  let best: Spell | undefined;
  for (const spell of spellsOf(player))
    if (spell.firstRank === STEALTH && spell.rank > (best?.rank ?? -1)) best = spell;
  if (!best || player.auras.some(({ spell }) => spell === best)) return;
  clearCooldown(player, best);
  trigger(player, best.id, player);
}

function dropOutOfCombat(unit: Unit): void {
  stopShooting(unit);
  stopAttack(unit);
  for (const foe of unit.foes.keys()) {
    if (foe.cast?.intent.target === unit) interruptCast(foe);
    if (foe.victim === unit) stopAttack(foe);
  }
  leaveCombat(unit);
}

/** One roll, against whichever of the creatures that swing at it is the likeliest to resist a spell. */
function isSeenThrough(unit: Unit, spell: Spell): boolean {
  const attackers = [...unit.foes.keys()].filter((foe) => foe.victim === unit && !foe.player);
  const percent = Math.max(
    0,
    ...attackers.map(
      (foe) =>
        100 - spellHitPercent(foe.level - unit.level, false, modified(unit, spell, SpellModifier.hit, 0)),
    ),
  );
  return chance(unit.world.random, percent / 100);
}

/** Stealth, Vanish and Feign Death. `detection.ts` says who sees through them. */
export const stealth: Rules = {
  events: {
    // Who sees it changes with every step that anybody takes.
    pulse(player) {
      if (player.hasAura(Aura.stealth)) reveal(player);
    },
  },
  spells: {
    auras: {
      [Aura.stealth]: {
        applied: ({ bearer }) => showStealth(bearer),
        removed: ({ bearer }) => showStealth(bearer),
      },
      [Aura.feignDeath]: {
        applied({ bearer, spell }) {
          bearer.setFlag(UnitField.dynamicFlags, DynamicFlag.looksDead, true);
          if (isSeenThrough(bearer, spell)) {
            bearer.send('SMSG_FEIGN_DEATH_RESISTED', {});
            stopAttack(bearer);
            return;
          }
          bearer.unnoticedUntilMs = Number.POSITIVE_INFINITY;
          dropOutOfCombat(bearer);
        },
        removed({ bearer }) {
          bearer.setFlag(UnitField.dynamicFlags, DynamicFlag.looksDead, false);
          bearer.unnoticedUntilMs = 0;
        },
      },
    },
    effects: { [Effect.sanctuary]: ({ target }) => dropOutOfCombat(target) },
    scripts: {
      ...forEachOf(VANISH, {
        effects: {
          [Effect.sanctuary]({ target }) {
            dropOutOfCombat(target);
            removeAuras(target, ({ parts }) => parts.some(({ effect }) => effect.aura === Aura.root));
            target.unnoticedUntilMs = target.world.nowMs + VANISHED_MS;
            slipIntoStealth(target);
          },
        },
      }),
      ...forEachOf(IMPROVED_SAP, { proc: ({ bearer }) => slipIntoStealth(bearer) }),
    },
  },
};
