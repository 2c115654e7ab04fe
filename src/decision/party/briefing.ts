import type { Build } from '../../../profiles/profile.ts';
import type { Place } from '../../atlas/space.ts';
import type { Guid } from '../../protocol/guid.ts';
import type { Plan } from '../dungeon/plan.ts';
import type { Mind } from '../memory.ts';
import type { Duties } from './duties.ts';
import type { Lack } from './provisions.ts';
import type { Award } from './rolls.ts';

export type Role = Build['role'];

export interface Member {
  name: string;
  guid: Guid;
  /** What it does now, which may not be what its spec is for. */
  role: Role;
  /** A human is a member that the party cannot command. */
  isBot: boolean;
}

/** All that a party tells its bots. It arrives as a recorded order, whenever any of it changes. Plain data. */
export interface Briefing {
  party: number;
  /** Those who are to be in the group, whether or not they are yet. Of each role, the best comes first. */
  members: Member[];
  /** Who is to hold the group's lead, and so invite the rest. */
  leader: Guid;
  /** That is a human with a group of its own, who cannot be invited. The bots keep out of any other. */
  awaitsCall?: true;
  /** Whom the others walk behind: the first tank, or a human. */
  guide: Guid;
  /** The map of the dungeon that it is for. */
  dungeon?: number;
  /** `over` has each bot leave the dungeon and the group. */
  phase: 'forming' | 'meeting' | 'running' | 'over';
  /** Why it is over. */
  reason?: string;
  /** Where it gathers; absent if that is wherever its guide is. */
  meetAt?: Place;
  /** While it gathers: until then a hunter may go to tame a beast. */
  tamesUntilMs?: number;
  /** The control of `sim --uncoordinated`: no pulls, marks, threat sense or waiting for each other. */
  isUncoordinated?: true;
  /** Its bots join nobody but those whom the operator has chosen, so a human who leads them is no stranger. */
  trustsLeader?: true;
  plan?: Plan;
  duties?: Duties;
  awards?: Award[];
  lacks?: Lack[];
}

/** What a party has to go on when it decides. It changes nothing in the minds, since a replay has a bot without its party. */
export interface Scene {
  nowMs: number;
  briefing: Briefing;
  /** Of the bots that are in the world, in the members' order. */
  minds: Mind[];
  /** All its bots have been offline at once. */
  wasInterrupted?: boolean;
}

export const roleOf = ({ memory, profile, client }: Mind): Role =>
  memory.party?.members.find(({ guid }) => guid === client.view.self.guid)?.role ?? profile.role;

export const isHuman = ({ memory }: Mind, guid: Guid): boolean =>
  memory.party?.members.some((member) => member.guid === guid && !member.isBot) ?? false;
