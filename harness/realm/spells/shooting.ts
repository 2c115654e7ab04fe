import { hasAttribute, SpellAttribute } from '../../../src/atlas/spells.ts';
import { StandState } from '../../../src/protocol/constants/objects.ts';
import { CastFlag } from '../../../src/protocol/constants/spells.ts';
import { guidFromWords } from '../../../src/protocol/guid.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import type { Timer } from '../clock.ts';
import { mayAttack } from '../combat/sides.ts';
import type { Player } from '../entities/player.ts';
import { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { announcementOf, type Intent } from './cast.ts';
import { answerFailure, refuse } from './cast-answers.ts';
import { refusalOf, standingRefusalOf } from './cast-checks.ts';
import { readyAtMsOf, startCooldown } from './cooldowns.ts';
import { launch } from './launching.ts';
import { AIMING_MS } from './timing.ts';

/** How often a shooter who is moving or casting is looked at again. */
const RETRY_MS = 100;

/** A bow or a wand that fires by itself. */
export interface Shooting {
  intent: Intent;
  aimedAtMs: number;
  timer: Timer | undefined;
}

const isWand = ({ intent }: Shooting): boolean => hasAttribute(intent.spell, SpellAttribute.stoppedByCasting);

export function stopShooting(unit: Unit): void {
  if (!unit.shooting) return;
  unit.shooting.timer?.cancel();
  unit.shooting = undefined;
  unit.send('SMSG_CANCEL_AUTO_REPEAT', {});
}

/** As on CMaNGOS, each shot goes to what the client has selected, whatever the cast named. */
function selectionOf(player: Player): Unit | undefined {
  const body = player.sight.find(
    guidFromWords(player.get(UnitField.target), player.get(UnitField.target + 1)),
  );
  return body instanceof Unit && mayAttack(player, body) ? body : undefined;
}

function fire(player: Player, { spell }: Intent): void {
  const intent = { caster: player, spell, target: selectionOf(player) };
  const refusal = intent.target && standingRefusalOf(intent, false);
  if (refusal) {
    player.record({ kind: 'shotsStopped', spell: spell.id, reason: refusal });
    answerFailure(intent, refusal);
  }
  if (refusal || !intent.target) {
    stopShooting(player);
    return;
  }
  player.setStandState(StandState.stand);
  startCooldown(player, spell);
  launch(intent);
}

function keepShooting(player: Player, shooting: Shooting): void {
  const { clock } = player.world;
  const dueAtMs = (): number => Math.max(shooting.aimedAtMs, readyAtMsOf(shooting.intent));
  if (player.isMoving || player.cast) shooting.aimedAtMs = clock.nowMs + AIMING_MS;
  else if (clock.nowMs >= dueAtMs()) fire(player, shooting.intent);
  if (player.shooting !== shooting) return;
  const leftMs = dueAtMs() - clock.nowMs;
  const waitMs = leftMs > AIMING_MS ? leftMs - AIMING_MS : Math.min(RETRY_MS, leftMs);
  shooting.timer = clock.after(waitMs, () => keepShooting(player, shooting));
}

/** Asking again while it is shooting changes nothing. */
export function startShooting(player: Player, intent: Intent): void {
  const { spell, target } = intent;
  if (player.shooting?.intent.spell === spell) return;
  const refusal = refusalOf(intent);
  if (refusal) {
    refuse(intent, refusal);
    player.send('SMSG_CANCEL_AUTO_REPEAT', {});
    return;
  }
  stopShooting(player);
  player.record({ kind: 'cast', spell: spell.id, target: target?.guid ?? 0 });
  player.broadcast('SMSG_SPELL_START', { castTimeMs: 0, ...announcementOf(intent, CastFlag.start) });
  player.shooting = { intent, aimedAtMs: player.world.nowMs + AIMING_MS, timer: undefined };
  keepShooting(player, player.shooting);
}

export const shooting: Rules = {
  requests: { CMSG_CANCEL_AUTO_REPEAT_SPELL: stopShooting },
  events: {
    departing: stopShooting,
    died(unit) {
      stopShooting(unit);
      for (const watcher of unit.watchers)
        if (watcher.shooting && !selectionOf(watcher)) stopShooting(watcher);
    },
    moved(player) {
      if (player.shooting && player.isMoving && isWand(player.shooting)) stopShooting(player);
    },
    castBegan({ caster }) {
      if (caster.shooting && isWand(caster.shooting)) stopShooting(caster);
    },
    castFinished({ caster, spell, triggered }) {
      if (!triggered && hasAttribute(spell, SpellAttribute.stopsAttack)) stopShooting(caster);
    },
  },
};
