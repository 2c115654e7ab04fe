import { distance, type Point, pointOf } from '../../atlas/space.ts';
import { memberOf } from '../../client/observe/group.ts';
import { lifeOf } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import type { Mind } from '../memory.ts';
import type { Member, Scene } from '../party/briefing.ts';
import { bestOf } from '../upkeep/scores.ts';
import type { Expedition } from './expedition.ts';

/** Further than this from the party, a member has been left behind. */
export const WITH_PARTY_YARDS = 45;
const MOVED_YARDS = 5;
const SHUT_OUT = { forMs: 10_000, beyondYards: 10 };

export type Whereabouts = 'present' | 'far' | 'outside' | 'dead' | 'offline';

/** How long a party waits. A corpse run takes minutes; a human who has wandered off may mean to stay away. */
const PATIENCE_MS: Record<'bot' | 'human', Record<Exclude<Whereabouts, 'present'>, number>> = {
  bot: { far: 600_000, outside: 480_000, dead: 480_000, offline: 240_000 },
  human: { far: 90_000, outside: 240_000, dead: 360_000, offline: 180_000 },
};

export interface Answer extends Member {
  is: Whereabouts;
  mind: Mind | undefined;
  /** If it is alive in the dungeon, and known to be where. */
  unit: Unit | undefined;
  /** It is not present, and the party's patience has yet to run out. */
  isAwaited: boolean;
}

const isAboutIn = ({ client: { view } }: Mind, map: number): boolean =>
  view.inWorld && view.map === map && lifeOf(view) === 'alive';

/** The member by whose view the party goes: its guide, unless that has been parted from those at the camp. */
export function eyesOf({ minds, briefing }: Scene, { map, plan }: Expedition): Mind | undefined {
  const yardsOf = ({ client: { view } }: Mind): number => {
    const yards = plan && plan.step !== 'advance' ? distance(view.self, plan.camp) : 0;
    return view.self.guid === briefing.guide ? yards - 2 * WITH_PARTY_YARDS : yards;
  };
  return bestOf(
    minds.filter((mind) => isAboutIn(mind, map)),
    (mind) => -yardsOf(mind),
  );
}

/** It keeps failing to find a way to the party, as behind a door that has shut. */
function isShutOut({ client, memory }: Mind, here: Point): boolean {
  const last = memory.failures.findLast(({ objective }) => objective === 'muster');
  return (
    last?.reason === 'unreachable' &&
    client.nowMs - last.atMs < SHUT_OUT.forMs &&
    distance(client.view.self, here) > SHUT_OUT.beyondYards
  );
}

function whereIs(member: Member, mind: Mind | undefined, eyes: Mind, here: Point): [Whereabouts, Unit?] {
  const { view } = eyes.client;
  const placed = (unit: Unit | undefined): [Whereabouts, Unit?] => [
    unit && distance(unit, here) <= WITH_PARTY_YARDS ? 'present' : 'far',
    unit,
  ];
  if (member.isBot) {
    if (!mind) return ['offline'];
    if (lifeOf(mind.client.view) !== 'alive') return ['dead'];
    const { map, self } = mind.client.view;
    // One that is close by and not in view is in another copy of the dungeon.
    const isInAnotherCopy = distance(self, view.self) < WITH_PARTY_YARDS && !view.units.has(self.guid);
    if (map !== view.map || isInAnotherCopy) return ['outside'];
    return isShutOut(mind, here) ? ['far', self] : placed(self);
  }
  const listed = memberOf(view, member.guid);
  if (!listed?.isOnline) return ['offline'];
  return listed.life === 'alive' ? placed(view.units.get(member.guid)) : ['dead'];
}

export function callRoll(scene: Scene, { missed }: Expedition, eyes: Mind, here: Point): Answer[] {
  const { nowMs } = scene;
  return scene.briefing.members.map((member) => {
    const mind = scene.minds.find(({ client }) => client.view.self.guid === member.guid);
    const [is, unit] = whereIs(member, mind, eyes, here);
    if (is === 'present') {
      missed.delete(member.guid);
      return { is, mind, unit, isAwaited: false, ...member };
    }
    const miss = missed.get(member.guid) ?? { sinceMs: nowMs, movedAtMs: nowMs };
    missed.set(member.guid, miss);
    if (!unit || !miss.at || distance(unit, miss.at) > MOVED_YARDS)
      Object.assign(miss, { at: unit && pointOf(unit), movedAtMs: nowMs });
    const isAwaited = nowMs - miss.sinceMs < PATIENCE_MS[member.isBot ? 'bot' : 'human'][is];
    return { is, mind, unit, isAwaited, ...member };
  });
}
