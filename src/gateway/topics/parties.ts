import { z } from 'zod';
import type { Party } from '../../../actors/party/party.ts';
import type { ClassName } from '../../atlas/classes.ts';
import { healthShare, lifeOf, manaShare } from '../../client/units.ts';
import type { Plan } from '../../decision/dungeon/plan.ts';
import { surveyOf } from '../../decision/dungeon/survey.ts';
import type { Briefing, Member, Role } from '../../decision/party/briefing.ts';
import type { Live, Subject } from '../subject.ts';
import { defineTopic } from './topic.ts';

export interface ShownMember {
  name: string;
  class?: ClassName;
  role: Role;
  isBot: boolean;
  /** In percent. Absent for one that is not in the world, and for a human. */
  health?: number;
  mana?: number;
  isDead?: boolean;
}

export interface DungeonRun {
  beganAtMs: number;
  wipes: number;
  /** In the order that the party takes them. */
  bosses: { name: string; state: 'down' | 'next' | 'ahead' | 'left'; why?: string }[];
}

export interface ShownParty {
  phase: Briefing['phase'];
  dungeon?: string;
  step?: Plan['step'];
  /** Whom the others walk behind. */
  guide?: string;
  members: ShownMember[];
  /** A party keeps this and its bots do not, so a replay has none. */
  run?: DungeonRun;
}

export interface ShownParties {
  count: number;
  /** By id: the oldest, up to the limit. */
  parties: Record<string, ShownParty>;
}

function memberOf({ bots }: Subject, { name, role, isBot }: Member): ShownMember {
  const bot = bots.get(name.toLowerCase());
  const [view, className] = [bot?.client.view, bot?.mind.profile.class];
  if (!view?.inWorld) return { name, class: className, role, isBot };
  const { self } = view;
  return {
    name,
    class: className,
    role,
    isBot,
    health: Math.round(100 * healthShare(self)),
    mana: self.maxMana ? Math.round(100 * manaShare(self)) : undefined,
    isDead: lifeOf(view) !== 'alive',
  };
}

function runOf({ fleet: { surroundings } }: Live, { expedition }: Party): DungeonRun | undefined {
  if (!expedition) return undefined;
  const { map, beganAtMs, losses, slain, setbacks, leg } = expedition;
  // The expedition began by making this survey, so it is only looked up.
  const bosses = surveyOf(surroundings, map).bosses.map(({ creature }): DungeonRun['bosses'][number] => {
    const name = surroundings.atlas.find('creatures', creature)?.name ?? `creature ${creature}`;
    const setback = setbacks.get(creature);
    if (slain.has(creature)) return { name, state: 'down' };
    if (leg?.boss === creature && !setback?.isFinal) return { name, state: 'next' };
    return setback ? { name, state: 'left', why: setback.why } : { name, state: 'ahead' };
  });
  return { beganAtMs, wipes: losses.wipes, bosses };
}

/** As the bots of a replay were last told. */
function briefingsIn({ bots }: Subject): Briefing[] {
  const briefings = new Map<number, Briefing>();
  for (const { mind, client } of bots.values()) {
    const { party } = mind.memory;
    if (party && party.phase !== 'over' && client.view.inWorld) briefings.set(party.party, party);
  }
  return [...briefings.values()].sort((a, b) => a.party - b.party);
}

function partiesOf(subject: Subject, limit: number): ShownParties {
  const { live, atlas } = subject;
  const all: { briefing: Briefing; party?: Party }[] = live
    ? [...live.fleet.parties.all].flatMap((party) =>
        party.briefing ? { briefing: party.briefing, party } : [],
      )
    : briefingsIn(subject).map((briefing) => ({ briefing }));
  const parties: ShownParties['parties'] = {};
  for (const { briefing, party } of all.slice(0, limit)) {
    const { phase, dungeon, plan, guide, members } = briefing;
    parties[briefing.party] = {
      phase,
      dungeon: dungeon === undefined ? undefined : atlas.find('maps', dungeon)?.name,
      step: plan?.step,
      guide: members.find(({ guid }) => guid === guide)?.name,
      members: members.map((member) => memberOf(subject, member)),
      run: live && party && runOf(live, party),
    };
  }
  return { count: all.length, parties };
}

/** The parties, with their members and their progress through a dungeon. */
export const parties = defineTopic({
  parameters: z.strictObject({ limit: z.int().min(0).max(1000).default(25) }),
  everyMs: 500,
  open: (subject, { limit }) => ({ read: () => partiesOf(subject, limit) }),
});
