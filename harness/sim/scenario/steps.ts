import type { Atlas } from '../../../src/atlas/atlas.ts';
import type { Team } from '../../../src/atlas/content.ts';
import { flightPointAt, flightsFrom } from '../../../src/atlas/flights.ts';
import { distance, type Place, pointOf } from '../../../src/atlas/space.ts';
import {
  askToLogOut,
  releaseSpirit,
  select,
  startSwinging,
  stopFighting,
} from '../../../src/client/actions.ts';
import { ownTeam, speak } from '../../../src/client/chat.ts';
import { carriedSlots } from '../../../src/client/inventory.ts';
import { bestRank, readyAtMs } from '../../../src/client/spellbook.ts';
import { isInCombat, lifeOf } from '../../../src/client/units.ts';
import { bestOf } from '../../../src/decision/upkeep/scores.ts';
import { ChatType } from '../../../src/protocol/constants/chat.ts';
import { InputError } from '../../../src/runtime/input-error.ts';
import { act, inWorld, sighted, step, until, work } from './doing.ts';
import { GROUP_STEPS } from './group-steps.ts';
import type { Human } from './human.ts';
import { firstRankOf, nameOf } from './names.ts';

const ARRIVED_YARDS = 1;
const MELEE_YARDS = 3;

/** The way with the fewest stops. */
function flightPointsBetween(atlas: Atlas, team: Team, here: Place, there: Place): number[] {
  const [first, last] = [here, there].map((place) => flightPointAt(atlas, place, team)?.id ?? 0);
  const ways = new Map([[first, [first]]]);
  for (const [node, way] of ways) {
    for (const { to } of flightsFrom(atlas, node))
      if (!ways.has(to) && atlas.find('taxiNodes', to)?.teams.includes(team)) ways.set(to, [...way, to]);
  }
  const way = ways.get(last);
  if (!way || way.length < 2) throw new InputError('no flight leads there');
  return way;
}

/** The continents have places at the same coordinates, so one on another map would be mistaken for its twin. */
function onOwnMap(human: Human, place: Place): Place {
  if (place.map !== human.client.view.map) throw new InputError(`it is not on map ${place.map}`);
  return place;
}

/** What a scripted human can do. Each step begins when the last has ended. */
export const STEPS = {
  wait: step({
    description: 'Stands still',
    fields: { for: 'seconds' },
    *take(play, _, values) {
      const endSeconds = play.seconds + values.for;
      yield* until(() => play.seconds >= endSeconds);
    },
  }),
  walk: step({
    description: 'Runs or swims to a place, by a path',
    fields: { to: 'place' },
    *take(play, human, { to }) {
      yield* inWorld(human);
      const goal = { to: pointOf(onOwnMap(human, play.locate(to))), rangeYards: ARRIVED_YARDS, by: 'path' };
      yield* work(human, { chart: 'goTo', input: () => goal });
    },
  }),
  travel: step({
    description: 'Goes to a place on any map, as a bot would',
    fields: { to: 'place' },
    *take(play, human, values) {
      const to = play.locate(values.to);
      yield* work(human, { chart: 'journey', input: () => ({ to, rangeYards: MELEE_YARDS }) });
    },
  }),
  'take-portal': step({
    description: 'Walks through the portal that is nearest to it, or to a place',
    fields: { at: 'place?' },
    *take(play, human, { at }) {
      yield* inWorld(human);
      const here = human.client.mover.place();
      const place = at ? onOwnMap(human, play.locate(at)) : here;
      const portals = play.atlas
        .table('areaTriggers')
        .filter(({ map, teleport }) => teleport && map === place.map);
      const trigger = bestOf(portals, (portal) => -distance(portal, place))?.id;
      if (trigger === undefined) throw new InputError('its map has no portal');
      const hasCrossed = (): boolean => human.client.view.map !== here.map;
      yield* work(human, { chart: 'takePortal', input: () => ({ trigger }) }, hasCrossed);
      yield* inWorld(human);
    },
  }),
  fly: step({
    description:
      'Flies from the nearest flight master to the one nearest a place, by points that it is taken to know',
    fields: { to: 'place' },
    *take(play, human, { to }) {
      yield* inWorld(human);
      const nodes = flightPointsBetween(
        play.atlas,
        ownTeam(human.client.view),
        human.client.mover.place(),
        play.locate(to),
      );
      play.stage.teachFlightPoints(human.actor.name, nodes);
      yield* work(human, { chart: 'fly', input: () => ({ nodes }) });
    },
  }),
  say: step({
    description: 'Says a line to those nearby',
    fields: { text: 'text' },
    take: (_, human, { text }) => act(human, (client) => speak(client, { type: ChatType.say, text })),
  }),
  whisper: step({
    description: 'Whispers a line to a character',
    fields: { to: 'character', text: 'text' },
    take: (_, human, { to, text }) =>
      act(human, (client) => speak(client, { type: ChatType.whisper, to, text })),
  }),
  select: step({
    description: 'Selects a unit',
    fields: { target: 'unit' },
    *take(play, human, { target }) {
      const guid = yield* sighted(play, human, target);
      yield* act(human, (client) => select(client, guid));
    },
  }),
  provoke: step({
    description: 'Goes to an enemy and swings until that is in a fight, and leaves it at that',
    fields: { target: 'enemy' },
    *take(play, human, { target }) {
      const guid = yield* sighted(play, human, target);
      const { client } = human;
      const isRoused = (): boolean => {
        const unit = client.view.units.get(guid);
        return !unit?.health || isInCombat(unit);
      };
      select(client, guid);
      const goal = { to: guid, rangeYards: MELEE_YARDS, by: 'sight' };
      yield* work(human, { chart: 'goTo', input: () => goal }, isRoused);
      client.mover.face(guid);
      startSwinging(client, guid);
      yield* until(isRoused);
      stopFighting(client, guid);
    },
  }),
  attack: step({
    description: 'Goes to an enemy and fights it to the death, as a bot of its class would',
    fields: { target: 'enemy' },
    *take(play, human, { target }) {
      yield* sighted(play, human, target);
      yield* work(human, { chart: 'hunt', input: () => ({ subject: play.guidOf(target) }) });
    },
  }),
  cast: step({
    description: 'Casts its best rank of a spell from where it stands, on itself by default',
    fields: { spell: 'spell', target: 'unit?' },
    *take(play, human, values) {
      const { client } = human;
      const target = yield* sighted(play, human, values.target ?? human.actor.name);
      const spell = bestRank(client, firstRankOf(play.atlas, values.spell));
      if (!spell) throw new InputError(`it does not know ${nameOf(play.atlas, 'spells', values.spell)}`);
      yield* until(() => readyAtMs(client, spell) <= client.nowMs);
      select(client, target);
      if (target !== client.view.self.guid) client.mover.face(target);
      yield* work(human, { chart: 'cast', input: () => ({ spell: spell.id, target, readyAtMs: 0 }) });
    },
  }),
  trade: step({
    description: 'Walks up to a character, and hands it up to six stacks of an item',
    fields: { target: 'unit', item: 'item' },
    *take(play, human, values) {
      const partner = yield* sighted(play, human, values.target);
      const stacks = carriedSlots(human.client.view).filter(({ item }) => item?.entry === values.item);
      if (stacks.length === 0) throw new InputError(`it has no ${nameOf(play.atlas, 'items', values.item)}`);
      yield* work(human, {
        chart: 'give',
        input: () => ({ partner, items: stacks.map(({ guid }) => guid) }),
      });
    },
  }),
  'accept-trade': step({
    description: 'Waits for a trade, and takes what is offered',
    fields: {},
    *take(_, human) {
      const tradeOf = () => human.client.view.dealings.trade;
      yield* until(() => tradeOf()?.stage === 'proposed');
      const partner = tradeOf()?.partner;
      yield* work(human, { chart: 'receive', input: () => ({ partner }) });
    },
  }),
  loot: step({
    description: "Walks up to an enemy's corpse and takes what it may",
    fields: { target: 'enemy' },
    *take(play, human, { target }) {
      const corpse = yield* sighted(play, human, target);
      yield* work(human, { chart: 'lootCorpse', input: () => ({ corpse }) });
    },
  }),
  release: step({
    description: 'Waits until it is dead, and releases its spirit',
    fields: {},
    *take(_, human) {
      yield* until(() => human.client.view.inWorld && lifeOf(human.client.view) === 'dead');
      releaseSpirit(human.client);
      yield* until(() => lifeOf(human.client.view) === 'ghost');
    },
  }),
  ...GROUP_STEPS,
  relog: step({
    description: 'Loses its connection, and logs in again at once or after a time',
    fields: { after: 'seconds?' },
    *take(play, human, { after = 0 }) {
      yield* inWorld(human);
      const backSeconds = play.seconds + after;
      human.wantsToPlay = false;
      play.stage.disconnect(human.actor.name);
      yield* until(() => human.isOffline && play.seconds >= backSeconds);
      human.wantsToPlay = true;
      yield* inWorld(human);
    },
  }),
  'log-out': step({
    description: 'Logs out, which takes 20 s and is refused in a fight',
    fields: {},
    *take(_, human) {
      yield* inWorld(human);
      const { handshake } = human.client.state;
      human.wantsToPlay = false;
      askToLogOut(human.client);
      yield* until(() => human.isOffline || handshake.logout === 'refused');
      if (!human.isOffline) throw new InputError('the realm refused');
    },
  }),
  'log-in': step({
    description: 'Logs in again',
    fields: {},
    *take(_, human) {
      human.wantsToPlay = true;
      yield* inWorld(human);
    },
  }),
};

export type StepName = keyof typeof STEPS;
