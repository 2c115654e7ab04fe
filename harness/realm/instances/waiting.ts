import { AuraInterrupt } from '../../../src/atlas/spells.ts';
import type { Player } from '../entities/player.ts';

/** How long it is fair to wait for one who has logged out. */
const ABSENCE_MS = 300_000;

function isBusy(member: Player): boolean {
  const { mover, world, auras } = member;
  if (!mover) return world.nowMs - member.loggedOutAtMs < ABSENCE_MS;
  if (member.isMoving || member.flight || member.passage || member.inCombat || member.cast) return true;
  return auras.some(({ spell }) => spell.auraInterruptFlags & AuraInterrupt.standing);
}

/**
 * Whether it stands still while another of its group is on the move, fighting, eating or briefly away; or, if it
 * is alive itself, dead. A group in which everybody just stands is waiting for nobody.
 */
export const waitsForMember = (player: Player): boolean =>
  player.group !== undefined &&
  !player.isMoving &&
  player.group.members.some(
    (member) => member !== player && (isBusy(member) || (player.alive && !member.alive && member.mover)),
  );
