import { triggersOn, yardsOutside } from '../../atlas/area-triggers.ts';
import { linesOf } from '../../atlas/lines.ts';
import { distance, type Place, pointOf } from '../../atlas/space.ts';
import type { Client } from '../../client/client.ts';
import { askAfterMember } from '../../client/group-actions.ts';
import { type GroupMember, memberOf } from '../../client/observe/group.ts';
import { playersIn } from '../../client/units.ts';
import { askName } from '../../client/who.ts';
import type { Unit } from '../../client/world-view.ts';
import { placesIn } from '../../travel/destinations.ts';
import { humanLeaderOf, isNamedMaster, ordersOf } from '../commands/standing-orders.ts';
import { avoid, isAvoided, type Mind } from '../memory.ts';
import type { Player } from '../party/requests.ts';
import { bestOf } from '../upkeep/scores.ts';
import { groundAt, placeToSearch } from './search.ts';
import { type Trail, watchGuide } from './trail.ts';

/** Its last report was up to half a second before it went through. */
const AT_PORTAL_YARDS = 8;
const IN_SIGHT_YARDS = 70;
const ASK_AGAIN_MS = 5000;
/** A report from before it was lost says where it was the last time. */
const REPLY_MS = 2000;
const NAMES_A_LOOK = 5;
const NAME_AGAIN_MS = 60_000;

/** Where a guide is, as far as its follower can tell. */
export type Whereabouts =
  | { is: 'inSight'; unit: Unit }
  | { is: 'beyondPortal'; trigger: number }
  | { is: 'aboard'; line: number; from: number; to: number }
  | { is: 'away'; place: Place }
  /** Dead, offline, or nowhere to be found. */
  | { is: 'gone' };

const GONE = { is: 'gone' } as const;

/** Its guid is 0 until the player has been seen. */
function playerNamed(mind: Mind, name: string): Player {
  const { view } = mind.client;
  const isMeant = (other: string): boolean => other.toLowerCase() === name.toLowerCase();
  const known = [...(view.group?.members ?? []), ordersOf(mind).by].find(
    (player) => player && isMeant(player.name),
  );
  if (known) return known;
  for (const [guid, met] of view.dealings.names ?? []) if (isMeant(met)) return { guid, name: met };
  return { name, guid: 0 };
}

/** Whom it is to follow: `player`, or the master who last told it to, or its party's guide. */
export function guideOf(mind: Mind, player?: string): Player | undefined {
  if (player !== undefined) return playerNamed(mind, player);
  const { guide } = ordersOf(mind);
  if (guide && (isNamedMaster(mind, guide.name) || humanLeaderOf(mind)?.guid === guide.guid)) return guide;
  const { party } = mind.memory;
  return party?.members.find(({ guid }) => guid === party.guide && guid !== mind.client.view.self.guid);
}

/** A player's name does not come with the sight of it. */
export function askNamesAround(mind: Mind): void {
  const { view } = mind.client;
  const strangers = playersIn(view).filter(
    ({ guid }) => !view.dealings.names?.has(guid) && !isAvoided(mind, 'askName', guid),
  );
  for (const { guid } of strangers.slice(0, NAMES_A_LOOK)) {
    avoid(mind, 'askName', guid, NAME_AGAIN_MS);
    askName(mind.client, guid);
  }
}

function portalTaken(mind: Mind, { map, steps }: Trail): number | undefined {
  const { atlas, view } = mind.client;
  const last = steps.at(-1);
  if (!last || map !== view.map || distance(last, view.self) > IN_SIGHT_YARDS) return undefined;
  const portals = triggersOn(atlas, map).filter(
    (trigger) =>
      trigger.teleport &&
      yardsOutside(trigger, last) <= AT_PORTAL_YARDS &&
      !isAvoided(mind, 'pass', trigger.id),
  );
  return bestOf(portals, (trigger) => -yardsOutside(trigger, last))?.id;
}

/** Nothing once the follower has made the crossing too. */
function crossing({ atlas, view }: Client, { aboard }: Trail): Whereabouts | undefined {
  if (!aboard) return undefined;
  const { stops } = linesOf(atlas)[aboard.line];
  const to = (aboard.from + 1) % stops.length;
  const yardsTo = (stop: Place): number =>
    stop.map === view.map ? distance(stop, view.self) : Number.MAX_VALUE;
  return yardsTo(stops[aboard.from]) < yardsTo(stops[to]) ? { is: 'aboard', to, ...aboard } : undefined;
}

/** The server gives a zone, an x and a y. */
function groundReported(client: Client, trail: Trail, { zone, position }: GroupMember): Place | undefined {
  const { atlas, view } = client;
  const { reported } = trail;
  if (!position) return undefined;
  if (reported?.zone === zone && reported.x === position.x && reported.y === position.y)
    return reported.place;
  const place = groundAt(client, atlas.find('areas', zone)?.map ?? view.map, position);
  trail.reported = { zone, place, ...position };
  return place;
}

function placeOfMember(client: Client, trail: Trail, member: GroupMember): Place | undefined {
  const { nowMs } = client;
  if (trail.askedAtMs < trail.seenAtMs || nowMs >= trail.askedAtMs + ASK_AGAIN_MS) {
    trail.askedAtMs = nowMs;
    askAfterMember(client, member.guid);
  }
  const last = trail.steps.at(-1);
  const isFresh = nowMs >= trail.seenAtMs + REPLY_MS;
  return isFresh || !last ? groundReported(client, trail, member) : { map: trail.map, ...last };
}

export function whereaboutsOf(mind: Mind, { guid, name }: Player): Whereabouts {
  const { client } = mind;
  const { trail, unit } = watchGuide(mind, guid);
  const member = memberOf(client.view, guid);
  // A ghost walks through what would kill the living, and comes back by itself.
  if (member ? member.life === 'ghost' || !member.isOnline : !unit && trail.wasDead) return GONE;
  if (trail.flight && client.nowMs < trail.flight.landsAtMs) return { is: 'away', place: trail.flight.to };
  const line = crossing(client, trail);
  if (line) return line;
  if (unit) return trail.aboard ? GONE : { is: 'inSight', unit };
  const trigger = portalTaken(mind, trail);
  if (trigger !== undefined) return { is: 'beyondPortal', trigger };
  const place = member ? placeOfMember(client, trail, member) : placeToSearch(mind, trail, name);
  return place ? { is: 'away', place } : GONE;
}

/** For those above the bot to read: it asks nothing, and changes nothing. */
export function lastKnownPlaceOf(mind: Mind, name: string): Place | undefined {
  const { atlas, view } = mind.client;
  const { guid } = playerNamed(mind, name);
  const { trail } = mind.memory;
  const unit = view.units.get(guid);
  if (unit) return { map: view.map, ...pointOf(unit) };
  if (memberOf(view, guid)) return trail?.guid === guid ? trail.reported?.place : undefined;
  const area = atlas.find('areas', view.chat?.who.find((player) => player.name === name)?.zone ?? 0);
  return area && placesIn(atlas, area).flat()[0];
}
