import type { Quest, Team } from '../../../src/atlas/content.ts';
import { startingReputation } from '../../../src/atlas/reputation.ts';
import { chance, pick } from '../../../src/runtime/random.ts';
import { racesOf } from '../content/races.ts';
import { maskOf } from '../content/spell-parts.ts';
import { shuffled } from '../draws.ts';
import type { Dungeon } from '../dungeon/dungeon.ts';
import type { Zone } from '../zones.ts';
import { publishBrokenQuests } from './broken.ts';
import { publishClassQuests } from './callings.ts';
import { explore, gather, tendCreatures, tendObjects, trail, useObjects } from './chores.ts';
import { deliver, timed, waysOnward } from './deliveries.ts';
import { delves } from './delves.ts';
import type { Desk, Draft, Recipe } from './desk.ts';
import { escort } from './escorts.ts';
import { experienceOf, killExperienceAt, QUESTED_SHARE, TOP_QUEST_LEVEL } from './figures.ts';
import { type Hub, hubsOf } from './hubs.ts';
import { bounty, collect, eliteHunts, kill, named, supplies, sweep } from './hunts.ts';
import { renownOf } from './rewards.ts';
import { borrow, inquire, talk } from './talks.ts';

/** A recipe, how many of it a deck has, and the lowest level that it is dealt at. */
type Card = [Recipe, copies: number, from: number];

const DECK: Card[] = [
  [kill, 6, 1],
  [collect, 8, 1],
  [sweep, 4, 4],
  [supplies, 1, 8],
  [named, 2, 6],
  [gather, 3, 2],
  [useObjects, 1, 3],
  [tendCreatures, 1, 2],
  [tendObjects, 1, 4],
  [explore, 1, 4],
  [trail, 1, 4],
  [deliver, 1, 1],
  [timed, 1, 3],
  [talk, 1, 2],
  [inquire, 1, 5],
  [borrow, 1, 3],
  [escort, 1, 7],
];
const CARDS = DECK.flatMap((card) => Array<Card>(card[1]).fill(card));
const HARBOUR_RECIPES = [deliver, gather, talk, tendCreatures];
const FEWEST_PER_LEVEL = 2;
/** Of the quests in the upper half of a zone's levels. */
const CAMP_SHARE = 0.6;
/** The share of a zone's reputation that its trusted quest asks for. */
const TRUST = 0.3;

const worthOf = (draft: Draft | undefined, level: number): number =>
  draft
    ? experienceOf(level, draft.size) +
      (draft.kills ?? 0) * killExperienceAt(level) +
      worthOf(draft.sequel, level) +
      worthOf(draft.offshoot, level)
    : 0;

function publish(hub: Hub, recipe: Recipe, level: number, terms: Partial<Draft> = {}): Quest {
  const id = hub.desk.nextId('quest');
  return hub.publish({ ...recipe(hub.desk, level, id), ...terms }, id, level);
}

/** Fills each level with quests until they and their kills give its share. Every recipe is used at least once. */
function dealLevels(desk: Desk, low: number, high: number): void {
  const { town, camp } = hubsOf(desk);
  const { experienceToNext } = desk.library.content.realm;
  const unused = new Set(DECK);
  const deck: Card[] = [];
  function deal(card: Card, level: number): number {
    unused.delete(card);
    const id = desk.nextId('quest');
    const draft = card[0](desk, level, id);
    (level > (low + high) / 2 && chance(desk.random, CAMP_SHARE) ? camp : town).publishInChain(
      draft,
      id,
      level,
    );
    return worthOf(draft, level);
  }
  function draw(level: number): Card {
    const fits = ([, , from]: Card): boolean => from <= level;
    if (!deck.some(fits)) deck.push(...shuffled(desk.random, CARDS));
    return deck.splice(deck.findIndex(fits), 1)[0];
  }
  for (let level = low; level <= high; level++) {
    let owed = QUESTED_SHARE(level) * (experienceToNext[level - 1] ?? 0);
    // A breadcrumb leads to a zone's first quest, so that is a plain one.
    if (level === low) owed -= deal(DECK[0], level);
    for (let dealt = 0; owed > 0 || dealt < FEWEST_PER_LEVEL; dealt++) owed -= deal(draw(level), level);
  }
  for (const card of unused) deal(card, Math.max(card[2], Math.ceil((low + high) / 2)));
}

/** A choice of two with a sequel to either, and two that must both be done before a third. */
function publishKnots({ town, camp }: Record<'town' | 'camp', Hub>, level: number): void {
  const [one, other] = [kill, collect].map((recipe) => publish(town, recipe, level));
  [one.excludes, other.excludes] = [[other.id], [one.id]];
  publish(town, deliver, level, { after: [[one.id], [other.id]] });
  const both = [kill, gather].map((recipe) => publish(camp, recipe, level + 1).id);
  publish(camp, sweep, level + 1, { after: [both], size: 'hard' });
}

/** One for a single race, or in shared land one for each team; and one for those whom the zone has come to trust. */
function publishLimited(desk: Desk, level: number, earned: number): void {
  const { town } = hubsOf(desk);
  const { team, kind } = desk.zone;
  const limits =
    team || kind === 'start'
      ? [[pick(desk.random, racesOf(team))]]
      : (['alliance', 'horde'] satisfies Team[]).map(racesOf);
  for (const races of limits) publish(town, collect, level, { races: maskOf(races) });
  const faction = renownOf(desk);
  const row = desk.library.content.factions.find(({ id }) => id === faction);
  const points =
    (row ? startingReputation(row, racesOf(team)[0], 1).points : 0) + 100 * Math.ceil((TRUST * earned) / 100);
  publish(town, sweep, level, { minReputation: { faction, points }, size: 'hard' });
}

export function publishZone(desk: Desk, zones: Zone[], dungeons: Dungeon[]): void {
  const { kind, stage } = desk.zone;
  const [low, high] = [stage.levels[0], Math.min(stage.levels[1], TOP_QUEST_LEVEL)];
  const hubs = hubsOf(desk);
  const { quests } = desk.library.added;
  const before = quests.length;
  if (kind === 'harbour') {
    for (const recipe of HARBOUR_RECIPES) publish(hubs.town, recipe, low);
  } else {
    dealLevels(desk, low, high);
    const earned = quests
      .slice(before)
      .reduce((sum, { reward }) => sum + (reward.reputation?.[0].points ?? 0), 0);
    publishKnots(hubs, high - 2);
    publishLimited(desk, high - 1, earned);
    publish(hubs.town, bounty, high - 1);
    for (const draft of eliteHunts(desk)) publish(hubs.town, () => draft, high);
    publishClassQuests(desk);
    publishBrokenQuests(desk);
  }
  // Last, since zones that are otherwise alike differ in these.
  for (const draft of waysOnward(desk, zones)) publish(hubs.town, () => draft, low);
  for (const draft of dungeons.flatMap((dungeon) => delves(desk, dungeon)))
    publish(hubs.town, () => draft, low);
}
