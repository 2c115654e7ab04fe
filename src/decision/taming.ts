import { type Creature, CreatureRank, happinessPerBite, isInDiet, type Spawn } from '../atlas/content.ts';
import { distance, flatDistance, interpolate, type Point, pointOf } from '../atlas/space.ts';
import { Aura, appliesAura, isAimedAtEnemy, type Spell } from '../atlas/spells.ts';
import { carriedSlots } from '../client/inventory.ts';
import { placeNow } from '../client/units.ts';
import type { Unit } from '../client/world-view.ts';
import { crosses, threatsInView } from './danger.ts';
import { isAvoided, type Mind } from './memory.ts';
import { type Objective, spotOf } from './objective.ts';
import { isFree, SCOUTED_YARDS } from './prey.ts';
import { needsRest } from './recovery.ts';

/** A beast far below its hunter holds no enemy, and takes hours to catch up. */
const MOST_LEVELS_BELOW = 5;
const YARDS_PER_LEVEL_BELOW = 60;
/** Any blow from a second creature ends the taming. */
const COMPANY_YARDS = 12;
const SEARCH_YARDS = 1200;
const FUSSY_YARDS = 400;
const BEASTS_ONLY = 1;

/** The effect that tames lies behind a script. What shows is a channel on a beast that ends in a trigger. */
export const isTaming = (spell: Spell): boolean =>
  spell.targetTypes === BEASTS_ONLY && isAimedAtEnemy(spell) && appliesAura(spell, Aura.periodicTrigger);

/** In yards of walking; infinite for what is not worth taming. */
function priceOf({ client }: Mind, creature: Creature | undefined, level: number, at: Point): number {
  const { self } = client.view;
  const below = self.level - level;
  const suits =
    creature?.tameable &&
    (creature.rank === CreatureRank.normal || creature.rank === CreatureRank.rare) &&
    below >= 0 &&
    below <= MOST_LEVELS_BELOW &&
    client.atlas.attitude(self.factionTemplate, creature.factionTemplate) !== 'friendly';
  return suits ? flatDistance(self, at) + below * YARDS_PER_LEVEL_BELOW : Number.POSITIVE_INFINITY;
}

function priceOfSpawn(mind: Mind, spawn: Spawn): number {
  const creature = mind.client.atlas.find('creatures', spawn.entry);
  return priceOf(mind, creature, creature?.level[1] ?? 0, spawn);
}

type Taste = (beast: { entry: number }) => boolean;

export const hasBeastsNear = (mind: Mind, yards = SEARCH_YARDS, likes: Taste = () => true): boolean =>
  mind.client.atlas
    .spawnsNear(mind.client.mover.place(), yards)
    .some((spawn) => Number.isFinite(priceOfSpawn(mind, spawn)) && likes(spawn));

/** A new beast that is not fed soon runs away, so one that eats what is in the bags is worth a short walk. */
function tasteOf(mind: Mind): Taste {
  const { atlas, view } = mind.client;
  const foods = carriedSlots(view)
    .flatMap(({ item }) => (item && atlas.find('items', item.entry)) || [])
    .filter((item) => happinessPerBite(view.self.level, item) > 0);
  const canFeed: Taste = ({ entry }) => {
    const family = atlas.find('petFamilies', atlas.find('creatures', entry)?.family ?? 0);
    return foods.some((food) => isInDiet(family, food));
  };
  return hasBeastsNear(mind, FUSSY_YARDS, canFeed) ? canFeed : () => true;
}

const byPrice = <T>(things: T[], price: (thing: T) => number): T[] =>
  things
    .map((thing) => ({ thing, price: price(thing) }))
    .filter((offer) => Number.isFinite(offer.price))
    .sort((a, b) => a.price - b.price)
    .map(({ thing }) => thing);

/** The best beast in view that stands alone, with nothing hostile on the way to it. */
export function chooseBeast(mind: Mind, rangeYards: number): Unit | undefined {
  const { client } = mind;
  const { view, atlas } = client;
  const free = [...view.units.values()].filter((unit) => isFree(unit) && !isAvoided(mind, 'tame', unit.guid));
  const beasts = byPrice(free.filter(tasteOf(mind)), (unit) =>
    priceOf(mind, atlas.find('creatures', unit.entry), unit.level, placeNow(client, unit)),
  );
  const threats = beasts.length > 0 ? threatsInView(client) : [];
  return beasts.find((beast) => {
    const stand = interpolate(beast, view.self, Math.min(1, rangeYards / distance(beast, view.self)));
    return threats.every(
      (threat) =>
        threat.guid === beast.guid ||
        (distance(threat, beast) > COMPANY_YARDS && !crosses(view.self, stand, threat)),
    );
  });
}

/** How near the character goes before it begins. */
export const tamingYards = ({ maxRangeYards }: Spell): number => maxRangeYards - 5;

/** A beast to tame, or a place where the atlas has one. A subject of 0 puts off all taming. */
export function nextTaming(mind: Mind, known: Spell[]): Objective | undefined {
  const { client } = mind;
  const { atlas, mover, view } = client;
  const spell = known.find(isTaming);
  if (!spell || needsRest(mind) || isAvoided(mind, 'tame', 0)) return undefined;
  const beast = chooseBeast(mind, tamingYards(spell));
  if (beast) return { type: 'tame', subject: beast.guid, spell: spell.id };
  if (isAvoided(mind, 'seekBeast', 0)) return undefined;
  const spawns = atlas
    .spawnsNear(mover.place(), SEARCH_YARDS)
    .filter(
      (spawn) => distance(spawn, view.self) > SCOUTED_YARDS && !isAvoided(mind, 'seekBeast', spotOf(spawn)),
    );
  const [spawn] = byPrice(spawns.filter(tasteOf(mind)), (each) => priceOfSpawn(mind, each));
  return (
    spawn && {
      type: 'seekBeast',
      subject: spotOf(spawn),
      place: pointOf(spawn),
      rangeYards: tamingYards(spell),
    }
  );
}
