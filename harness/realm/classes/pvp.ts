import { PlayerFlag, UnitFlag } from '../../../src/protocol/constants/objects.ts';
import { PlayerField, UnitField } from '../../../src/protocol/update-fields.ts';
import type { Timer } from '../clock.ts';
import { areOpposed } from '../combat/sides.ts';
import { forget } from '../combat/threat.ts';
import type { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';

const FLAG_MS = 300_000;
/** Two sides that trade no blows for this long are out of combat. */
const LULL_MS = 5000;

const lullTimers = new WeakMap<Unit, Timer>();

const wantsFlag = (player: Player): boolean =>
  player.world.isPvp || (player.get(PlayerField.flags) & PlayerFlag.pvpDesired) !== 0;

function setFlag(player: Player, on: boolean): void {
  for (const unit of [player, player.pet, ...player.totems]) unit?.setFlag(UnitField.flags, UnitFlag.pvp, on);
}

/** Lays a character open to the other team for five minutes, or for as long as it or the realm wishes. */
export function flagForPvp(player: Player): void {
  setFlag(player, true);
  player.pvpTimer?.cancel();
  player.pvpTimer = player.world.clock.after(FLAG_MS, () => setFlag(player, wantsFlag(player)));
}

function standDown(unit: Unit): void {
  for (const foe of unit.foes.keys()) {
    if (!foe.player) continue;
    forget(foe, unit);
    forget(unit, foe);
  }
}

function engage(unit: Unit, foe: Unit): void {
  if (!unit.alive || !foe.alive || !unit.cell || !foe.cell) return;
  unit.foes.set(foe, 0);
  unit.setFlag(UnitField.flags, UnitFlag.inCombat, true);
  lullTimers.get(unit)?.cancel();
  lullTimers.set(
    unit,
    unit.world.clock.after(LULL_MS, () => standDown(unit)),
  );
}

/** Who harms a flagged character, or helps one, is flagged too. */
function meet(actor: Unit, other: Unit): void {
  const [ours, theirs] = [actor.player, other.player];
  if (!ours || !theirs || ours === theirs || !theirs.isFlaggedForPvp) return;
  flagForPvp(ours);
  if (!areOpposed(actor, other)) return;
  flagForPvp(theirs);
  for (const [unit, foe] of [
    [actor, other],
    [ours, theirs],
  ]) {
    engage(unit, foe);
    engage(foe, unit);
  }
}

export const pvp: Rules = {
  requests: {
    CMSG_TOGGLE_PVP(player, { on = !(player.get(PlayerField.flags) & PlayerFlag.pvpDesired) }) {
      player.setFlag(PlayerField.flags, PlayerFlag.pvpDesired, on);
      if (on || player.isFlaggedForPvp) flagForPvp(player);
    },
  },
  events: {
    arrived(player) {
      if (player.world.isPvp) setFlag(player, true);
    },
    struck: ({ attacker, victim }) => meet(attacker, victim),
    spellLanded: ({ caster, target }) => meet(caster, target),
  },
};
