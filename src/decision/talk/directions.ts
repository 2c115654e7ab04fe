import { ClassId, type ClassName } from '../../atlas/classes.ts';
import { atlasIndex } from '../../atlas/indexes.ts';
import { MAX_LEVEL } from '../../atlas/levels.ts';
import { PROFESSION_NAMES, type ProfessionName, ProfessionSkill } from '../../atlas/professions.ts';
import { bearing, flatDistance, type Place, pointOf } from '../../atlas/space.ts';
import { ownTeam } from '../../client/chat.ts';
import type { Client } from '../../client/client.ts';
import type { Guid } from '../../protocol/guid.ts';
import { zoneAt } from '../../travel/zones.ts';
import { isFairGame } from '../appraisal.ts';
import { type Dungeon, dungeonsOf } from '../dungeon/directory.ts';
import { herdsOf } from '../grounds.ts';
import { type Counter, countersNear, FURTHEST_ERRAND_YARDS, Service } from '../upkeep/directory.ts';
import { bestOf } from '../upkeep/scores.ts';
import { nameIn } from '../words/names.ts';
import { plainWords } from './bot-question.ts';

/** In the game x runs north and y west. */
const WINDS = ['north', 'north-west', 'west', 'south-west', 'south', 'south-east', 'east', 'north-east'];
const AT_HAND_YARDS = 10;
const MOST_WORDS_IN_A_NAME = 5;
/** A shorter word of a dungeon's name is too common to mean it. */
const TELLING_LETTERS = 5;

const SERVICES: [words: RegExp, service: number, title: string][] = [
  [/\b(?:inn|inns|innkeeper|tavern)\b/, Service.innkeeper, 'innkeeper'],
  [/\b(?:repair|repairs|repairer|smith)\b/, Service.repairer, 'repairer'],
  [/\b(?:bank|banker)\b/, Service.banker, 'banker'],
  [/\b(?:auction|auctioneer|(?<!^)ah)\b/, Service.auctioneer, 'auctioneer'],
  [/\b(?:mail|mailbox)\b/, Service.mailbox, 'mailbox'],
  [/\b(?:vendor|merchant|shop|sell)\b/, Service.vendor, 'vendor'],
];
/** A trade is known by how its name begins, so that `cook` and `herbs` will do. */
const STEM_LETTERS = 4;
const STEMS: Partial<Record<ProfessionName, string>> = { 'first-aid': 'first aid' };
const TRAINER = /\b(?:trainers?|train|learn)\b/;
/** No class trainer teaches these, and the atlas does not say who does. */
const WEAPONS =
  /\b(?:weapons?|swords?|axes?|maces?|daggers?|stave?s|staff|polearms?|(?:cross)?bows?|guns?)\b/;
const FLIGHT = /\b(?:flight|fly|fp|gryphons?|wind rider|taxi)\b/;
const DUNGEON = /\b(?:dungeons?|instances?)\b/;

/** Somebody who asks. Of one who is out of sight, the bot knows no more than the guid. */
interface Asking {
  client: Client;
  asker: Guid;
  words: string;
}

const unitOf = ({ client: { view }, asker }: Asking) => view.units.get(asker);

function originOf(asking: Asking): Place {
  const { view } = asking.client;
  return { map: view.map, ...pointOf(unitOf(asking) ?? view.self) };
}

function nearest<Spot extends Place>(asking: Asking, spots: readonly Spot[]): Spot | undefined {
  const from = originOf(asking);
  return bestOf(spots, (spot) => (spot.map === from.map ? -flatDistance(from, spot) : -Number.MAX_VALUE));
}

function wayTo(asking: Asking, to: Place): string {
  const { atlas } = asking.client;
  const from = originOf(asking);
  const zone = zoneAt(atlas, to);
  if (to.map !== from.map) return `far from here, in ${(zone ?? atlas.find('maps', to.map))?.name}`;
  const yards = flatDistance(from, to);
  const whence = unitOf(asking) ? 'you' : 'me';
  if (yards < AT_HAND_YARDS) return `right beside ${whence}`;
  const wind = WINDS.at(Math.round(bearing(from, to) / (Math.PI / 4)) % WINDS.length);
  const beyond = zone && zone !== zoneAt(atlas, from) ? `, in ${zone.name}` : '';
  return `about ${Number(yards.toPrecision(yards < 100 ? 1 : 2))} yards ${wind} of ${whence}${beyond}`;
}

function counterFor(asking: Asking, title: string, suits: (counter: Counter) => boolean): string[] {
  const { client } = asking;
  const counter = countersNear(client, originOf(asking), FURTHEST_ERRAND_YARDS).find(suits);
  if (!counter) return [];
  const keeper =
    counter.services === Service.mailbox ? '' : ` ${nameIn(client.atlas, 'creatures', counter.entry)},`;
  return [`The nearest ${title} is${keeper} ${wayTo(asking, counter)}.`];
}

function trainerFor(asking: Asking): string[] {
  const { words, client } = asking;
  const hasWordLike = (start: string): boolean => ` ${words}`.includes(` ${start}`);
  const trade = PROFESSION_NAMES.find((name) => hasWordLike(STEMS[name] ?? name.slice(0, STEM_LETTERS)));
  if (trade)
    return counterFor(
      asking,
      `${trade} trainer`,
      ({ trainer }) => !!trainer?.offers.some(({ skill }) => skill?.id === ProfessionSkill[trade]),
    );
  const kind = (['riding', 'pet'] as const).find(hasWordLike);
  if (kind) return counterFor(asking, `${kind} trainer`, ({ trainer }) => trainer?.kind === kind);
  if (WEAPONS.test(words)) return [];
  const classes = Object.keys(ClassId) as ClassName[];
  const { class: own } = unitOf(asking) ?? client.view.self;
  const name = classes.find(hasWordLike) ?? classes.find((each) => ClassId[each] === own);
  return counterFor(
    asking,
    `${name} trainer`,
    ({ trainer }) => trainer?.kind === 'class' && trainer.class === ClassId[name as ClassName],
  );
}

/** By its whole name, or by a word of it that no other has. */
export function dungeonIn({ atlas }: Client, words: string): Dungeon | undefined {
  const all = dungeonsOf(atlas);
  const said = new Set(words.split(' ').filter((word) => word.length >= TELLING_LETTERS));
  const partly = all.filter(({ name }) =>
    plainWords(name)
      .split(' ')
      .some((word) => said.has(word)),
  );
  return (
    all.find(({ name }) => words.includes(plainWords(name))) ?? (partly.length === 1 ? partly[0] : undefined)
  );
}

export const dungeonsFor = ({ atlas }: Client, level: number): Dungeon[] =>
  dungeonsOf(atlas).filter(({ levels }) => levels[0] <= level && level <= levels[1]);

function wayInto(asking: Asking, dungeons: Dungeon[]): string[] {
  const door = nearest(
    asking,
    dungeons.flatMap(({ entrances }) => entrances),
  );
  const dungeon = dungeons.find(({ entrances }) => door && entrances.includes(door));
  if (!door || !dungeon) return [];
  return [`${dungeon.name}, for levels ${dungeon.levels.join(' to ')}, is ${wayTo(asking, door)}.`];
}

/** Those with whom one can talk or deal, and the flight points, which are named for their towns. */
const landmarksOf = atlasIndex((atlas) => {
  const landmarks = new Map<string, { name: string; places: Place[] }>();
  const keys = new Map<string, string>();
  const add = (name: string, place: Place): void => {
    const key = keys.get(name) ?? plainWords(name);
    const landmark = landmarks.get(key) ?? { name, places: [] };
    keys.set(name, key);
    landmarks.set(key, landmark);
    landmark.places.push(place);
  };
  for (const spawn of atlas.table('creatureSpawns')) {
    const creature = atlas.find('creatures', spawn.entry);
    if (creature?.npcFlags) add(creature.name, spawn);
  }
  for (const node of atlas.table('taxiNodes')) if (node.teams.length > 0) add(node.name.split(',')[0], node);
  return landmarks;
});

function landmarkIn(asking: Asking): string[] | undefined {
  const words = asking.words.split(' ');
  for (let count = MOST_WORDS_IN_A_NAME; count > 0; count--) {
    for (let at = 0; at + count <= words.length; at++) {
      const landmark = landmarksOf(asking.client.atlas).get(words.slice(at, at + count).join(' '));
      const place = landmark && nearest(asking, landmark.places);
      if (landmark && place) return [`${landmark.name} is ${wayTo(asking, place)}.`];
    }
  }
  return undefined;
}

function flightPointFor(asking: Asking): string[] {
  const { atlas, view } = asking.client;
  const node = nearest(
    asking,
    atlas.table('taxiNodes').filter(({ teams }) => teams.includes(ownTeam(view))),
  );
  return node ? [`The nearest flight master is at ${node.name}, ${wayTo(asking, node)}.`] : [];
}

/** Empty if the atlas does not tell. */
export function directionsFor(asking: Asking): string[] {
  const { client, words } = asking;
  if (TRAINER.test(words)) return trainerFor(asking);
  if (FLIGHT.test(words)) return flightPointFor(asking);
  const [, service, title] = SERVICES.find(([pattern]) => pattern.test(words)) ?? [];
  if (service && title) return counterFor(asking, title, ({ services }) => (services & service) !== 0);
  const landmark = landmarkIn(asking);
  if (landmark) return landmark;
  const dungeon = dungeonIn(client, words);
  return wayInto(asking, dungeon ? [dungeon] : DUNGEON.test(words) ? dungeonsOf(client.atlas) : []);
}

/** For the level that is named, or else the asker's, or else its own. */
export function adviceFor(asking: Asking): string[] {
  const { atlas, view } = asking.client;
  const level = Number(/\b\d+\b/.exec(asking.words)?.[0] ?? (unitOf(asking) ?? view.self).level);
  if (level < 1 || level > MAX_LEVEL) return [];
  const dungeon = wayInto(asking, dungeonsFor(asking.client, level));
  if (DUNGEON.test(asking.words)) return dungeon;
  const camps = [level, level - 1]
    .flatMap((each) => [...(herdsOf(atlas).get(each) ?? [])])
    .filter(([zone]) => (atlas.find('areas', zone)?.team ?? ownTeam(view)) === ownTeam(view))
    .flatMap(([, herds]) => [...herds.values()])
    .filter(({ creature }) => isFairGame(atlas, view.self.factionTemplate, creature))
    .map(({ camp }) => camp);
  const camp = nearest(asking, camps);
  const prey =
    camp && `At level ${level}, try ${nameIn(atlas, 'creatures', camp.entry)}, ${wayTo(asking, camp)}.`;
  return prey ? [prey, ...dungeon] : dungeon;
}
