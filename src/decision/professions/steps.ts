import type { ItemCount } from '../../atlas/content.ts';
import { focusOf, recipesOf } from '../../atlas/professions.ts';
import { distance, pointOf } from '../../atlas/space.ts';
import type { Spell } from '../../atlas/spells.ts';
import { gameObjectsIn } from '../../client/game-objects.ts';
import { freeSlots, roomOnStacks } from '../../client/inventory.ts';
import { offCooldownAtMs } from '../../client/spellbook.ts';
import { secondsTo } from '../../travel/estimate.ts';
import { avoid, isAvoided, type Mind } from '../memory.ts';
import { type Objective, spotOf } from '../objective.ts';
import { Belongings } from '../upkeep/belongings.ts';
import { type Counter, counterOf } from '../upkeep/directory.ts';
import { allowanceForTrades, errandsIn, thingsToSell } from '../upkeep/errands.ts';
import { callSubject, Market, TOWN_YARDS } from '../upkeep/market.ts';
import { skillIn } from '../upkeep/owner.ts';
import { thingToEnchant } from './equipment.ts';
import { earning, nextInField, voyageTo, yardsFrom } from './field.ts';
import { hasMaterialsFor } from './handiwork.ts';
import { planIn } from './materials.ts';
import { isCramped } from './pickings.ts';
import type { Plan, Step, Undertaking, Workplace } from './plan.ts';
import { copperFor, dueInTown, isSettled, lackOf, type TownStep, termsOf } from './purchases.ts';
import { shedLoad } from './room.ts';

/** A site that brings nothing for this long is given up, and left alone for a while. */
const BARREN_MS = 720_000;
/** Under `auto` there is better to do than to stand until something grows again. */
const IDLE_MS = 30_000;
const LEFT_ALONE_MS = 1_800_000;
const WORTH_A_TRIP_SLOTS = 5;
const NEAR_YARDS = 40;
/** Inside a focus's reach, for the server's rounding and the character's own. */
const FOCUS_MARGIN_YARDS = 1.5;
const LEAST_FOCUS_YARDS = 2.5;

/** What a step asks for now: `done` when it is over, `void` when the plan no longer holds, `full` for want of room. */
type Turn = Objective | 'done' | 'void' | 'full';

const callAt = (mind: Mind, counter: Counter): Objective =>
  yardsFrom(mind, counter) > TOWN_YARDS && !isAvoided(mind, 'voyage', spotOf(counter))
    ? voyageTo(counter, NEAR_YARDS)
    : { type: 'call', subject: callSubject(counter), counter: counter.id };

const UNLOADING = ['sell', 'post', 'auction', 'bank'];

/** To the nearest vendor, or else whoever else, who would take something off its hands. */
export function unloading(mind: Mind, withinYards = Number.POSITIVE_INFINITY): Objective | undefined {
  const here = mind.client.mover.place();
  const errands = errandsIn(mind, new Market(mind, here));
  const errand = UNLOADING.map((wanted) => errands.find(({ kind }) => kind === wanted)).find(Boolean);
  return errand && distance(here, errand.counter) < withinYards ? callAt(mind, errand.counter) : undefined;
}

/** It sells what it has no use for, and if that is little, what it can do without too. */
function makingRoom(mind: Mind): Objective | 'full' {
  const belongings = new Belongings(mind);
  if (thingsToSell(mind, belongings).length < WORTH_A_TRIP_SLOTS) shedLoad(mind, belongings);
  return unloading(mind) ?? 'full';
}

function inTown(mind: Mind, step: TownStep): Turn {
  if (isSettled(mind, step)) return 'done';
  const counter = counterOf(mind.client.atlas, step.counter);
  const subjects = [callSubject(counter), callSubject(counter, 'trade')];
  if (
    subjects.some((subject) => isAvoided(mind, 'call', subject)) ||
    isAvoided(mind, 'voyage', spotOf(counter))
  )
    return 'void';
  // It sets out only with the money for all that is due, but makes the most of being there.
  const copper = copperFor(mind, yardsFrom(mind, counter) > TOWN_YARDS ? dueInTown(mind) : [step]);
  const { inHand, afterSelling } = allowanceForTrades(mind);
  if (copper > inHand) return (copper <= afterSelling && unloading(mind)) || earning(mind);
  return (termsOf(mind, step)?.slots ?? 0) > freeSlots(mind.client)
    ? makingRoom(mind)
    : callAt(mind, counter);
}

const stillToSeek = (mind: Mind, { skill, untilSkill }: Plan, until: ItemCount | undefined): number =>
  until ? lackOf(mind, until) : untilSkill - (skillIn(mind.client.view, skill) ?? 0);

export function hasFishedEnough(mind: Mind): boolean {
  const plan = planIn(mind);
  const step = plan?.steps[0];
  return !plan || step?.kind !== 'seek' || stillToSeek(mind, plan, step.until) <= 0;
}

function inField(
  mind: Mind,
  undertaking: Undertaking,
  { site, until }: Extract<Step, { kind: 'seek' }>,
): Turn {
  const { nowMs } = mind.client;
  const mark = stillToSeek(mind, undertaking.plan, until);
  if (mark <= 0) return 'done';
  if (undertaking.progress?.mark !== mark) {
    const seconds = yardsFrom(mind, site.place) > TOWN_YARDS ? secondsTo(mind, site.place) : 0;
    undertaking.progress = {
      mark,
      dueAtMs: nowMs + BARREN_MS + 2000 * (Number.isFinite(seconds) ? seconds : 0),
    };
  }
  const spot = spotOf(site.place);
  const { progress } = undertaking;
  const isIdle = mind.memory.isOwnChoice && nowMs - (progress.idleSinceMs ?? nowMs) > IDLE_MS;
  if (isIdle || nowMs > progress.dueAtMs) avoid(mind, 'voyage', spot, LEFT_ALONE_MS);
  if (isAvoided(mind, 'voyage', spot) || isAvoided(mind, 'fish', spot)) return 'void';
  if (!isCramped(mind)) {
    const next = nextInField(mind, site);
    progress.idleSinceMs = next.type === 'wait' ? (progress.idleSinceMs ?? nowMs) : undefined;
    return next;
  }
  // A node in view is walked away from with a word to the operator, which `pick` gives.
  const work = site.by === 'picking' ? nextInField(mind, site) : undefined;
  const turn = work?.type === 'pick' ? work : makingRoom(mind);
  // In looting a corpse, it throws away whatever is worth less.
  return turn === 'full' && site.by === 'killing' ? nextInField(mind, site) : turn;
}

/** The way to a focus, or the lighting of one. Nothing once one is near. */
function toWorkplace(mind: Mind, focus: number, at: Workplace): Turn | undefined {
  const { client } = mind;
  const { atlas, view } = client;
  const reachOf = (yards: number): number => Math.max(yards - FOCUS_MARGIN_YARDS, LEAST_FOCUS_YARDS);
  const isInReach = gameObjectsIn(view, (object) => {
    const kind = atlas.find('gameObjects', object.entry);
    const found = kind && focusOf(kind);
    return (
      found?.focus === focus && distance(view.self, object) <= reachOf(found.yards) + FOCUS_MARGIN_YARDS / 2
    );
  });
  if (isInReach.length > 0) return undefined;
  if ('spell' in at) {
    const spell = atlas.find('spells', at.spell) as Spell;
    if (offCooldownAtMs(client, spell) > client.nowMs) avoid(mind, 'make', spell.id, BARREN_MS);
    if (isAvoided(mind, 'make', spell.id)) return 'void';
    return { type: 'make', subject: spell.id, cast: { spell: spell.id, target: view.self.guid } };
  }
  const [subject, yards] = [spotOf(at.place), yardsFrom(mind, at.place)];
  // It stands where the atlas has one, and none is there.
  if (yards <= reachOf(at.yards)) avoid(mind, 'relocate', subject, LEFT_ALONE_MS);
  if (isAvoided(mind, 'relocate', subject) || isAvoided(mind, 'voyage', subject)) return 'void';
  if (yards > 2 * NEAR_YARDS) return voyageTo(at.place, NEAR_YARDS);
  return { type: 'relocate', subject, place: pointOf(at.place), withinYards: reachOf(at.yards) };
}

function atWork(mind: Mind, { spell: id, at, until }: Extract<Step, { kind: 'make' }>): Turn {
  const { client } = mind;
  const { atlas, view } = client;
  const recipe = recipesOf(atlas).get(id);
  if (!recipe || !view.spells.has(id) || isAvoided(mind, 'make', id)) return 'void';
  const { spell, product, focus } = recipe;
  if ((until && lackOf(mind, until) <= 0) || !hasMaterialsFor(mind, spell)) return 'done';
  if (product && freeSlots(client) === 0 && roomOnStacks(client, product.item) < product.count[1])
    return makingRoom(mind);
  const way = at && toWorkplace(mind, focus, at);
  if (way) return way;
  const onItem = product ? undefined : thingToEnchant(mind, new Belongings(mind), spell)?.guid;
  return product || onItem
    ? { type: 'make', subject: id, cast: { spell: id, target: view.self.guid, onItem } }
    : 'void';
}

function turnOf(mind: Mind, undertaking: Undertaking, step: Step): Turn {
  if (step.kind === 'level') return mind.client.view.self.level >= step.level ? 'done' : earning(mind);
  if (step.kind === 'seek') return inField(mind, undertaking, step);
  return step.kind === 'make' ? atWork(mind, step) : inTown(mind, step);
}

/** The next thing to do for a plan, whose finished steps this drops. Nothing once it is over, or has come to grief. */
export function followPlan(mind: Mind, undertaking: Undertaking): Objective | 'full' | undefined {
  const { steps, skill, untilSkill } = undertaking.plan;
  while (steps.length > 0 && (skillIn(mind.client.view, skill) ?? 0) < untilSkill) {
    const turn = turnOf(mind, undertaking, steps[0]);
    if (turn !== 'done') return turn === 'void' ? undefined : turn;
    steps.shift();
    undertaking.progress = undefined;
  }
  return undefined;
}
