import { distance, pointOf } from '../../atlas/space.ts';
import { healthShare, manaShare } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import { foesOf, victimOf } from '../battle/foes.ts';
import type { Mind } from '../memory.ts';
import type { Scene } from '../party/briefing.ts';
import { sumOf } from '../upkeep/scores.ts';
import type { Expedition } from './expedition.ts';
import { learnFromFight } from './form.ts';
import { postOf } from './lookout.ts';
import type { Plan } from './plan.ts';
import type { Survey } from './survey.ts';

/** Foes whose health has not changed for this long cannot be got at, nor get at the party. */
const DEADLOCK_MS = 60_000;
/** A human who starts a fight this far from the camp is not going to bring it there. */
const HUMANS_FIGHT_YARDS = 25;

/** Fewer may simply have respawned. */
const SURE_SIGN = 3;

/** Of the healer that has most, or 1 in a party with none. */
export function healersManaOf({ briefing }: Scene, { client: { view } }: Mind): number {
  let most: number | undefined;
  for (const { guid, role } of briefing.members) {
    const healer = role === 'healer' && view.units.get(guid);
    if (healer) most = Math.max(most ?? 0, manaShare(healer));
  }
  return most ?? 1;
}

export function noteCorpses({ client }: Mind, survey: Survey, { slain, dead }: Expedition): void {
  for (const unit of client.view.units.values()) {
    if (unit.health > 0 || unit.entry === 0) continue;
    slain.set(unit.entry, pointOf(unit));
    const post = postOf(survey, unit);
    if (post) dead.add(post.spawn.id);
  }
}

/** Whether those that were killed here are all back, as they are once an instance has been reset. */
export function isRepopulated({ client }: Mind, survey: Survey, { dead }: Expedition): boolean {
  const known = [...client.view.units.values()].filter(
    (unit) => unit.entry !== 0 && dead.has(postOf(survey, unit)?.spawn.id ?? 0),
  );
  return known.length >= SURE_SIGN && known.every(({ health }) => health > 0);
}

export function endFight(expedition: Expedition, nowMs: number): void {
  if (!expedition.fight) return;
  learnFromFight(expedition.form, expedition.fight);
  expedition.fight = undefined;
  expedition.foughtAtMs = expedition.progress.atMs = nowMs;
  expedition.holdsUntilMs = 0;
  expedition.waitingSinceMs = expedition.gatheringSinceMs = undefined;
  expedition.shuffles = expedition.turnabouts = 0;
}

/** Keeps the tally of the party's fight, and returns its foes. */
export function followFight(scene: Scene, expedition: Expedition, survey: Survey, eyes: Mind): Unit[] {
  const { nowMs } = scene;
  const { client } = eyes;
  const foes = foesOf(client).filter(({ guid }) => !expedition.deadlocked.has(guid));
  if (foes.length === 0) return foes;
  const mana = healersManaOf(scene, eyes);
  expedition.fight ??= {
    foes: new Map(),
    firstMana: mana,
    leastMana: mana,
    leastHealth: 1,
    health: 0,
    stirredAtMs: nowMs,
  };
  const { fight } = expedition;
  for (const { guid, entry } of foes) fight.foes.set(guid, survey.kindOf(entry)?.weight ?? 1);
  fight.leastMana = Math.min(fight.leastMana, mana);
  for (const { guid } of scene.briefing.members) {
    const member = client.view.units.get(guid);
    if (member) fight.leastHealth = Math.min(fight.leastHealth, healthShare(member));
  }
  const health = sumOf(foes, (foe) => foe.health);
  if (health !== fight.health) Object.assign(fight, { health, stirredAtMs: nowMs });
  if (nowMs - fight.stirredAtMs > DEADLOCK_MS) for (const { guid } of foes) expedition.deadlocked.add(guid);
  return foes;
}

/** A fight is held where it was planned; one that comes unasked, where the party stands or where a human has begun it. */
export function planOfFight(
  { briefing }: Scene,
  { plan, pace }: Expedition,
  { client }: Mind,
  foes: Unit[],
): Plan {
  const { view } = client;
  const isAtCamp = plan && (plan.step !== 'advance' || pace === 'dash');
  const camp = isAtCamp ? plan.camp : pointOf(view.self);
  for (const { guid, isBot } of briefing.members) {
    const human = !isBot && foes.some((foe) => victimOf(client, foe) === guid) && view.units.get(guid);
    if (human && !human.isAdvancing && distance(human, camp) > HUMANS_FIGHT_YARDS)
      return { step: 'fight', camp: pointOf(human) };
  }
  return plan?.step === 'fight' ? plan : { step: 'fight', camp, pull: plan?.pull };
}
