import type { Atlas } from '../../atlas/atlas.ts';
import type { Mind } from '../memory.ts';
import type { Briefing } from '../party/briefing.ts';
import type { Step } from '../professions/plan.ts';
import { jobAt } from '../quests/efforts.ts';
import type { Goal } from '../quests/method.ts';
import { leftOf } from '../quests/progress.ts';
import { sheetOf } from '../sheet.ts';
import { nameIn, professionNamed } from './names.ts';

/** The longer plan that a bot's Objectives come from, the next step first. */
export interface Agenda {
  title: string;
  steps: { what: string; of?: string; done?: number; count?: number }[];
}

export function goalInWords(atlas: Atlas, goal: Goal): string {
  switch (goal.kind) {
    case 'take':
      return 'take the quest';
    case 'handIn':
      return 'hand in';
    case 'starter':
    case 'item':
      return `get ${nameIn(atlas, 'items', goal.id)}`;
    case 'creature':
      return `${goal.spell || goal.talk ? 'see to' : 'kill'} ${nameIn(atlas, 'creatures', goal.id)}`;
    case 'gameObject':
      return `use ${nameIn(atlas, 'gameObjects', goal.id)}`;
    case 'talk':
      return `talk to ${nameIn(atlas, 'creatures', goal.creature)}`;
    case 'copper':
      return 'have the fee';
    case 'reputation':
      return 'earn reputation';
    case 'event':
      return 'see an event through';
    default:
      return goal.kind;
  }
}

/** How many times a goal is to be met, where it is counted. */
export const countOfGoal = (goal: Goal): number =>
  'count' in goal && goal.kind !== 'copper' ? goal.count : 1;

function questRound(mind: Mind): Agenda | undefined {
  const stops = mind.memory.journal.round?.stops ?? [];
  if (stops.length === 0) return undefined;
  const sheet = sheetOf(mind);
  const steps = stops.map((stop) => {
    const { quest, goal } = jobAt(mind, stop);
    const count = countOfGoal(goal);
    const progress = count > 1 && { done: count - leftOf(mind, sheet, quest, goal), count };
    return { what: goalInWords(mind.client.atlas, goal), of: quest.name, ...progress };
  });
  return { title: 'Its round of quests', steps };
}

function stepInWords(atlas: Atlas, step: Step): string {
  const goods =
    'until' in step && step.until && `${step.until.count} ${nameIn(atlas, 'items', step.until.id)}`;
  switch (step.kind) {
    case 'learn':
      return `learn ${nameIn(atlas, 'spells', step.offer.spell)}`;
    case 'buy':
      return `buy ${goods}`;
    case 'seek':
      return goods ? `get ${goods} by ${step.site.by}` : `practise ${step.site.by}`;
    case 'make':
      return `make ${goods || nameIn(atlas, 'spells', step.spell)}`;
    case 'level':
      return `reach level ${step.level}`;
  }
}

function tradePlan({ client, memory }: Mind): Agenda | undefined {
  const plan = memory.undertaking?.plan;
  return (
    plan && {
      title: `Its plan for ${professionNamed(plan.skill)} ${plan.untilSkill}`,
      steps: plan.steps.map((step) => ({ what: stepInWords(client.atlas, step) })),
    }
  );
}

function partyPlan({ phase, reason, plan }: Briefing): Agenda {
  const { step = phase, remark = reason, pull, next } = plan ?? {};
  const coming =
    next && `${next.foes === 1 ? '1 foe' : `${next.foes} foes`}${next.isBoss ? ', with a boss' : ''}`;
  return {
    title: "Its party's plan",
    steps: [
      { what: step, of: remark ?? (pull && `${pull.foes.length} expected`) },
      ...(coming && !pull ? [{ what: 'pull', of: coming }] : []),
    ],
  };
}

export function agendaOf(mind: Mind, activity: string): Agenda | undefined {
  if (activity === 'quest') return questRound(mind);
  if (activity === 'gather' || activity === 'craft') return tradePlan(mind);
  return activity === 'dungeon' && mind.memory.party ? partyPlan(mind.memory.party) : undefined;
}
