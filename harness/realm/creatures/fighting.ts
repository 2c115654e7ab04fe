import { CreatureType } from '../../../src/atlas/content.ts';
import { bearing, flatDistance, type Point, pointOf } from '../../../src/atlas/space.ts';
import { PowerType, UnitFlag } from '../../../src/protocol/constants/objects.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { startAttack } from '../combat/melee.ts';
import { leaveCombat, topThreat } from '../combat/threat.ts';
import { Creature } from '../entities/creature.ts';
import type { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { removeAuras } from '../spells/auras.ts';
import { beginCast } from '../spells/casting.ts';
import { rouseInPassing } from './aggro.ts';
import { chase, type Pursuit, stand } from './chasing.ts';
import { type Flight, flees, panics } from './fleeing.ts';
import { roam } from './roaming.ts';
import { follow, halt, onArrival, pathOrLine, speedOf, thinkIn } from './steering.ts';
import { holdsGround, type PlannedCast, planCasts, takeDueCast } from './tactics.ts';

const THINK_MS = 250;
/** It gives up once no blow has fallen for this long and its victim is beyond the leash from the last. */
const PURSUIT_MS = 15_000;
const LEASH_YARDS = 30;
const STANDING_MS = 3000;
const LOST_YARDS = 90;
const UNREACHABLE_MS = 10_000;
/** Once it is this far from its spawn, it calls to those that it passes. */
const CALLING = { beyondYards: 10, everyMs: 1000 };
/** Of its most, once it has spent none for as long. CMaNGOS's, for one whose spirit is not known. */
const MANA = { share: 0.05, everyMs: 5000 };
const AI_REACTION_HOSTILE = 2;

export interface Fight extends Pursuit {
  /** Where it was when the fight began, and goes back to. */
  home: Point;
  /** Whom it last went for. */
  victim: Unit | undefined;
  lastBlow: Point;
  lastBlowAtMs: number;
  movedAtMs: number;
  calledAtMs: number;
  regainedAtMs: number;
  speed: number;
  /** 0 for one that fights to the death. */
  fleesAtPercent: number;
  flight: Flight | undefined;
  casts: PlannedCast[];
}

function evade(creature: Creature, { home }: Fight): void {
  creature.fight = creature.panic = undefined;
  creature.returning = true;
  creature.setFlag(UnitField.flags, UnitFlag.fleeing, false);
  leaveCombat(creature);
  creature.world.events.emit('evaded', creature);
  removeAuras(creature, () => true);
  creature.recover();
  follow(creature, pathOrLine(creature, home), true);
  onArrival(creature, () => {
    creature.returning = false;
    roam(creature);
  });
}

function givesUp(creature: Creature, fight: Fight, victim: Unit): boolean {
  const { nowMs } = creature.world;
  if (nowMs - (fight.unreachableSinceMs ?? nowMs) >= UNREACHABLE_MS) return true;
  // In an instance there is no outrunning it, unless its own row gives it a leash.
  if (creature.instance)
    return flatDistance(creature, fight.home) > (creature.template.leashYards ?? Number.POSITIVE_INFINITY);
  return (
    creature.yardsTo(victim) > LOST_YARDS ||
    (nowMs - fight.lastBlowAtMs >= PURSUIT_MS && flatDistance(victim, fight.lastBlow) > LEASH_YARDS)
  );
}

function castSomething(creature: Creature, fight: Fight, victim: Unit): void {
  const intent = takeDueCast(creature, fight.casts, victim);
  if (!intent) return;
  if (intent.spell.castMs > 0) stand(creature, fight);
  beginCast(intent);
}

function regainMana(creature: Creature, fight: Fight): void {
  const { nowMs } = creature.world;
  if (nowMs - Math.max(fight.regainedAtMs, creature.spentManaAtMs) < MANA.everyMs) return;
  fight.regainedAtMs = nowMs;
  creature.addPower(PowerType.mana, Math.floor(MANA.share * creature.maxPower(PowerType.mana)));
}

function think(creature: Creature): void {
  const { fight } = creature;
  if (!fight) return;
  const victim = topThreat(creature);
  if (!victim || givesUp(creature, fight, victim)) {
    evade(creature, fight);
    return;
  }
  thinkIn(creature, THINK_MS, think);
  const { nowMs } = creature.world;
  regainMana(creature, fight);
  if (creature.spline) fight.movedAtMs = nowMs;
  // Time spent unable to pursue does not count towards giving up.
  if (creature.isHeld || creature.panic) renewLeash(creature);
  if (
    nowMs - fight.calledAtMs >= CALLING.everyMs &&
    flatDistance(creature, creature.spawn) > CALLING.beyondYards
  ) {
    fight.calledAtMs = nowMs;
    rouseInPassing(creature, victim);
  }
  if (creature.isStunned || panics(creature, fight) || creature.template.type === CreatureType.critter)
    return;
  if (flees(creature, fight, victim)) return;
  if (victim !== fight.victim) {
    const kind = victim.isPlayer ? 'drewAggro' : 'petDrewAggro';
    victim.player?.record({ kind, target: creature.guid, from: fight.victim?.guid ?? 0 });
    fight.victim = victim;
  }
  startAttack(creature, victim);
  if (!creature.cast) castSomething(creature, fight, victim);
  if (holdsGround(fight.casts)) stand(creature, fight);
  else if (!creature.cast && !creature.isHeld && victim.alive) chase(creature, fight, victim);
  creature.facing = bearing(creature, victim);
}

/** A direct blow moves the leash to where it fell. */
function renewLeash(unit: Unit | undefined): void {
  if (!(unit instanceof Creature && unit.fight)) return;
  unit.fight.lastBlow = pointOf(unit);
  unit.fight.lastBlowAtMs = unit.world.nowMs;
}

export const fighting: Rules = {
  events: {
    engaged(creature) {
      if (creature.owner) return;
      const { nowMs } = creature.world;
      halt(creature);
      const home = pointOf(creature);
      creature.fight ??= {
        home,
        victim: undefined,
        lastBlow: home,
        lastBlowAtMs: nowMs,
        movedAtMs: nowMs,
        calledAtMs: nowMs,
        regainedAtMs: nowMs,
        fleesAtPercent:
          creature.world.atlas.find('creatureTactics', creature.template.id)?.fleesAtPercent ?? 0,
        flight: undefined,
        chasedTo: undefined,
        speed: speedOf(creature, true),
        unreachableSinceMs: undefined,
        casts: planCasts(creature),
      };
      creature.broadcast('SMSG_AI_REACTION', { guid: creature.guid, reaction: AI_REACTION_HOSTILE });
      thinkIn(creature, 0, think);
    },
    damaged(victim, striker) {
      if (!striker) return;
      renewLeash(victim);
      // Its own blows count only once it has stood still for a while, so running away does shake it off.
      if (striker instanceof Creature && striker.world.nowMs - (striker.fight?.movedAtMs ?? 0) > STANDING_MS)
        renewLeash(striker);
    },
    aurasChanged(unit) {
      if (unit instanceof Creature && unit.isHeld) halt(unit);
      if (!(unit instanceof Creature && unit.fight)) return;
      const speed = speedOf(unit, true);
      const hasChanged = speed !== unit.fight.speed;
      unit.fight.speed = speed;
      if (hasChanged) unit.broadcast('SMSG_SPLINE_SET_RUN_SPEED', { guid: unit.guid, speed });
      if (hasChanged || unit.isHeld) stand(unit, unit.fight);
    },
  },
};
