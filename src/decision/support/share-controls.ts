import { knownSpells, linesThatHold } from '../../../profiles/engine.ts';
import { isOpenTo, wouldScatter } from '../../../profiles/targets.ts';
import { isElite } from '../../../profiles/vocabulary.ts';
import { distance } from '../../atlas/space.ts';
import { Aura, appliesAura, type Spell } from '../../atlas/spells.ts';
import type { Client } from '../../client/client.ts';
import { offCooldownAtMs, reachOf } from '../../client/spellbook.ts';
import { canSee, hasAura, healthShare, isInCombat, isUnder } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import type { Guid } from '../../protocol/guid.ts';
import { isPassive, killMarkOf, wants } from '../commands/standing-orders.ts';
import type { Mind } from '../memory.ts';
import { roleOf, type Scene } from '../party/briefing.ts';
import type { Control } from '../party/duties.ts';
import { companionsOf, situationFor } from './companions.ts';
import { isHeld, markedForControl } from './control.ts';

/** A foe that is hurt more is sooner killed, and a sheep would heal it. */
const FRESH = 0.75;
const READY_WITHIN_MS = 3000;
/** A rooted foe strikes whoever is near it. */
const CLEAR_YARDS = 9;

const casts = ({ atlas }: Client, { entry, maxMana }: Unit): boolean =>
  maxMana > 0 && (atlas.find('creatureTactics', entry)?.casts.length ?? 0) > 0;

function suits(mind: Mind, spell: Spell, foe: Unit): boolean {
  const { client } = mind;
  if (offCooldownAtMs(client, spell) > client.nowMs + READY_WITHIN_MS) return false;
  if (!isOpenTo(situationFor(mind), spell, foe) || wouldScatter(client, spell, foe)) return false;
  if (appliesAura(spell, Aura.root)) {
    const isClear = companionsOf(mind).every(({ unit }) => distance(unit, foe) > CLEAR_YARDS);
    if (!isClear || casts(client, foe)) return false;
  } else if (!appliesAura(spell, Aura.schoolImmunity) && isUnder(client, foe, Aura.periodicDamage))
    return false;
  // One that has yet to be pulled, or is on its way, will come into reach.
  if (!isInCombat(foe) || foe.spline) return true;
  return distance(client.view.self, foe) <= reachOf(client, spell) && canSee(client, foe);
}

const mayControl = (mind: Mind): boolean =>
  wants(mind, 'cc') &&
  !isPassive(mind) &&
  roleOf(mind) !== 'tank' &&
  knownSpells(mind.profile, 'partyControl', mind.client).length > 0;

function spellFor(mind: Mind, foe: Unit): Spell | undefined {
  if (!mayControl(mind)) return undefined;
  return linesThatHold(mind.profile, 'partyControl', situationFor(mind, undefined, foe))
    .flatMap(({ spells }) => spells)
    .find((spell) => suits(mind, spell, foe));
}

/** Those that are being hit, or are next to be. */
function targetsOf({ minds, briefing }: Scene, foes: Unit[]): Set<Guid> {
  const targets = new Set<Guid>();
  const first = briefing.plan?.pull?.foes.find((guid) => foes.some((foe) => foe.guid === guid));
  if (first) targets.add(first);
  for (const mind of minds) {
    const { view } = mind.client;
    targets.add(view.marks[killMarkOf(mind)]).add(view.swingingAt);
    targets.add(view.shooting?.target ?? 0).add(mind.memory.orders?.target ?? 0);
    if (!briefing.duties?.controls.some(({ by }) => by === view.self.guid))
      targets.add(view.cast?.target ?? 0);
  }
  for (const { unit, isBot } of companionsOf(minds[0])) if (!isBot) targets.add(unit.target);
  return targets;
}

/** `foes` are all that are in the fight or expected in it. What was allotted stays so while it can. */
export function shareControls(scene: Scene, foes: Unit[]): Control[] {
  const { minds, briefing } = scene;
  const { client } = minds[0];
  const marked = minds.map(markedForControl).filter(Boolean);
  const controls: Control[] = [];
  for (const control of briefing.duties?.controls ?? []) {
    const mind = minds.find(({ client: { view } }) => view.self.guid === control.by);
    const foe = foes.find(({ guid }) => guid === control.foe);
    if (!mind || !foe || minds.some((other) => other.memory.orders?.target === foe.guid)) continue;
    if (foe.guid === client.view.marks[killMarkOf(mind)]) continue;
    const holds = hasAura(client, foe, control.spell);
    const isOverruled = !holds && marked.length > 0 && !marked.includes(foe.guid);
    if (
      holds ||
      (!isOverruled && healthShare(foe) > FRESH / 2 && spellFor(mind, foe)?.firstRank === control.spell)
    )
      controls.push(control);
  }
  const loose = (): Unit[] =>
    foes.filter((foe) => !isHeld(client, foe) && !controls.some((control) => control.foe === foe.guid));
  // With nothing else left to fight they are let go, one at a time.
  const isOneLetGo = foes.some((foe) => !controls.some((control) => control.foe === foe.guid));
  if (!isOneLetGo) controls.shift();

  let targets: Set<Guid> | undefined;
  const worthOf = (foe: Unit): number =>
    4 * Number(marked.includes(foe.guid)) + 2 * Number(isElite(client, foe)) + Number(casts(client, foe));
  // A healer has better to do, and is asked last.
  const free = minds
    .filter((mind) => mayControl(mind) && !controls.some(({ by }) => by === mind.client.view.self.guid))
    .sort((a, b) => Number(roleOf(a) === 'healer') - Number(roleOf(b) === 'healer'));
  if (free.length === 0) return controls;
  for (const foe of loose()
    .reverse()
    .sort((a, b) => worthOf(b) - worthOf(a))) {
    const others = loose().filter((other) => other !== foe);
    const isMarked = marked.includes(foe.guid);
    const isCrowd =
      others.length >= 2 ||
      (isElite(client, foe) && others.some((other) => isElite(client, other) && healthShare(other) > FRESH));
    if (others.length === 0 || !(isMarked || (isCrowd && healthShare(foe) > FRESH))) continue;
    targets ??= targetsOf(scene, foes);
    if (targets.has(foe.guid) && !isMarked) continue;
    for (const mind of free) {
      const by = mind.client.view.self.guid;
      const spell = controls.some((control) => control.by === by) ? undefined : spellFor(mind, foe);
      if (!spell) continue;
      controls.push({ by, foe: foe.guid, spell: spell.firstRank });
      break;
    }
  }
  return controls;
}
