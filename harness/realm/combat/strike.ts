import { Aura } from '../../../src/atlas/spells.ts';
import { HitInfo, VictimState } from '../../../src/protocol/constants/combat.ts';
import { between, chance } from '../../../src/runtime/random.ts';
import { Creature } from '../entities/creature.ts';
import { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import { bestow } from '../spells/effects.ts';
import { attackerOf, type Blow, blockValueOf, defenderOf, type Hand } from './blows.ts';
import { gainRage, harm } from './damage.ts';
import { dazePercent } from './formulas.ts';
import { glancingShare, rollOn, swingTable } from './hit-tables.ts';
import {
  absorb,
  afterVulnerability,
  dither,
  factorAgainst,
  factorDone,
  isImmuneToSchool,
  resistedOf,
  throughArmor,
} from './mitigation.ts';
import { defenceOf, weaponSkillOf } from './skills.ts';
import { addThreat } from './threat.ts';
import { dualWields, PHYSICAL, rollWeaponDamage } from './weapons.ts';

/** The servers know it by id. */
const DAZE_SPELL = 1604;
/** Of the rage that a dodged or parried swing would have given. */
const AVOIDED_RAGE_SHARE = 0.75;

type SwingOutcome = Exclude<Blow['outcome'], 'resist'>;

const REPORTS: Record<SwingOutcome, [hitInfo: number, victimState: number]> = {
  evade: [HitInfo.miss, VictimState.evade],
  immune: [0, VictimState.immune],
  miss: [HitInfo.miss, VictimState.unaffected],
  dodge: [0, VictimState.dodge],
  parry: [0, VictimState.parry],
  block: [HitInfo.affectsVictim, VictimState.hit],
  glancing: [HitInfo.affectsVictim | HitInfo.glancing, VictimState.hit],
  critical: [HitInfo.affectsVictim | HitInfo.critical, VictimState.hit],
  crushing: [HitInfo.affectsVictim | HitInfo.crushing, VictimState.hit],
  hit: [HitInfo.affectsVictim, VictimState.hit],
};

function outcomeOf(attacker: Unit, victim: Unit, hand: Hand, school: number): SwingOutcome {
  if (victim.evades) return 'evade';
  if (isImmuneToSchool(victim, school)) return 'immune';
  if (!victim.isStanding) return 'critical';
  const striker = attackerOf(attacker, victim, hand);
  // While an ability waits for the main hand, the servers spare the other the penalty too.
  striker.dualWields = dualWields(attacker) && !attacker.nextSwing;
  return rollOn(attacker.world.random, swingTable(striker, defenderOf(victim, attacker)));
}

function factorOf(outcome: SwingOutcome, attacker: Unit, victim: Unit, hand: Hand): number {
  switch (outcome) {
    case 'hit':
    case 'block':
      return 1;
    case 'critical':
      return 1 + factorAgainst(attacker, Aura.critPercentVersus, victim);
    case 'crushing':
      return 1.5;
    case 'glancing': {
      const usesWands = attacker instanceof Player && attacker.rates.usesWands;
      const gap = defenceOf(victim) - weaponSkillOf(attacker, hand);
      return between(attacker.world.random, ...glancingShare(gap, usesWands));
    }
    default:
      return 0;
  }
}

function mayDaze(attacker: Unit, victim: Unit): void {
  if (attacker.player || !victim.alive || victim.faces(attacker, Math.PI)) return;
  const percent = dazePercent(victim.level, weaponSkillOf(attacker, 'mainHand') - defenceOf(victim));
  if (chance(attacker.world.random, percent / 100)) bestow(victim, DAZE_SPELL, undefined, attacker);
}

/** One plain swing, whatever the range and the timers. */
export function strike(attacker: Unit, victim: Unit, hand: Hand = 'mainHand'): void {
  const school = (attacker instanceof Creature && attacker.template.damageSchool) || PHYSICAL;
  const outcome = outcomeOf(attacker, victim, hand, school);
  const rolled = rollWeaponDamage(attacker, victim, hand) * factorDone(attacker, victim, school, hand);
  const clean = throughArmor(attacker, victim, afterVulnerability(victim, rolled, school, 1, hand), school);
  const dealt = dither(attacker.world.random, clean * factorOf(outcome, attacker, victim, hand));
  const blocked = outcome === 'block' ? Math.min(dealt, blockValueOf(victim)) : 0;
  const resisted = resistedOf(attacker, victim, dealt - blocked, school);
  const absorbed = absorb(attacker, victim, dealt - blocked - resisted, school);
  const damage = dealt - blocked - resisted - absorbed;
  const [hitInfo, victimState] = REPORTS[outcome];
  attacker.broadcast('SMSG_ATTACKERSTATEUPDATE', {
    hitInfo:
      hitInfo |
      (hand === 'offHand' ? HitInfo.offHand : 0) |
      (absorbed > 0 ? HitInfo.absorb : 0) |
      (resisted > 0 ? HitInfo.resist : 0),
    attacker: attacker.guid,
    victim: victim.guid,
    damage,
    parts: [{ school, exactDamage: damage, damage, absorbed, resisted }],
    victimState: outcome === 'block' && blocked === dealt ? VictimState.block : victimState,
    spell: 0,
    blocked,
  });
  if (outcome === 'evade') attacker.record({ kind: 'evadedBlow', target: victim.guid });
  gainRage(
    attacker,
    outcome === 'dodge' || outcome === 'parry' ? clean * AVOIDED_RAGE_SHARE : damage,
    'dealt',
  );
  addThreat(attacker, victim, 0);
  harm(victim, damage, attacker);
  if (damage > 0) mayDaze(attacker, victim);
  attacker.world.events.emit('struck', { attacker, victim, hand, outcome, amount: damage });
}
