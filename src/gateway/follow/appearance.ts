import type { Atlas } from '../../atlas/atlas.ts';
import { doorsOn } from '../../atlas/doors.ts';
import { linesOf } from '../../atlas/lines.ts';
import { flatDistance, type Point } from '../../atlas/space.ts';
import { isMeal } from '../../atlas/spell-traits.ts';
import { Aura, Form } from '../../atlas/spells.ts';
import { clockOf } from '../../client/aboard.ts';
import type { Client } from '../../client/client.ts';
import { memberOf } from '../../client/observe/group.ts';
import { aurasOf, formOf, isSeated, isStunned, isUnder, lifeOf } from '../../client/units.ts';
import type { Unit, WorldObject } from '../../client/world-view.ts';
import { UnitFlag } from '../../protocol/constants/objects.ts';
import { namesOf } from '../names-of.ts';

/** How a unit looks, beyond what a map shows of it. */
export interface Appearance {
  isGhost?: true;
  /** Another's swimming is not among these, since a bot keeps no movement flags but its own. */
  stance?: 'seated' | 'swimming' | 'flying' | 'stunned';
  form?: keyof typeof Form;
  /** A creature's `displayId`: those that share it look alike. */
  look?: number;
}

/** A ship or a lift, where its timetable has it. */
export interface SeenTransport extends Point {
  line: number;
  facing: number;
}

/** A member of the bot's group that is out of its sight. */
export interface AbsentMember {
  name: string;
  /** In percent. */
  health: number;
  isOnline: boolean;
}

const TRANSPORT_SIGHT_YARDS = 400;
const FORMS = namesOf(Form);

function stanceOf(client: Client, unit: Unit): Appearance['stance'] {
  const { view, mover } = client;
  if (isStunned(unit)) return 'stunned';
  if (unit.flags & UnitFlag.onTaxi) return 'flying';
  if (unit !== view.self) return aurasOf(client, unit).some(isMeal) ? 'seated' : undefined;
  return mover.isSwimming ? 'swimming' : isSeated(view) ? 'seated' : undefined;
}

export function appearanceOf(client: Client, unit: Unit): Appearance {
  const { atlas, view } = client;
  const isSelf = unit === view.self;
  const life = isSelf ? lifeOf(view) : memberOf(view, unit.guid)?.life;
  return {
    isGhost: life === 'ghost' || isUnder(client, unit, Aura.ghost) || undefined,
    stance: stanceOf(client, unit),
    form: FORMS.get(isSelf ? formOf(view) : unit.form),
    look: unit.entry ? atlas.find('creatures', unit.entry)?.displayId : undefined,
  };
}

/** A bot keeps no object's facing, but the atlas has that of a dungeon's doors. */
export const doorFacingOf = (atlas: Atlas, map: number, door: WorldObject): number | undefined =>
  doorsOn(atlas, map).find(({ spawn }) => spawn.entry === door.entry && flatDistance(spawn, door) < 1)?.spawn
    .facing;

export function transportsOf(client: Client): Record<string, SeenTransport> {
  const { atlas, view } = client;
  const seen: Record<string, SeenTransport> = {};
  for (const transport of view.transports.values()) {
    const { map, stretch, ...pose } = linesOf(atlas)[transport.line].poseAt(clockOf(client, transport));
    if (map === view.map && flatDistance(pose, view.self) < TRANSPORT_SIGHT_YARDS)
      seen[transport.guid] = { line: transport.line, ...pose };
  }
  return seen;
}

export function absentMembersOf({ view }: Client): Record<string, AbsentMember> {
  const absent: Record<string, AbsentMember> = {};
  for (const { guid, name, health, maxHealth, isOnline } of view.group?.members ?? [])
    if (!view.units.has(guid))
      absent[guid] = { name, health: Math.ceil((100 * health) / (maxHealth || 1)), isOnline };
  return absent;
}
