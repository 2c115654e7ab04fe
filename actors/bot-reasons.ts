import { obstacleOf } from '../machines/session/in-world.ts';
import type { Session } from '../machines/session/session-chart.ts';
import type { Layer } from '../machines/task-stack.ts';
import type { Weighing } from '../src/decision/auto/choose.ts';
import type { FailureReason } from '../src/decision/failure.ts';
import type { Mind } from '../src/decision/memory.ts';
import type { Objective } from '../src/decision/objective.ts';
import { asideOf } from '../src/decision/quests/journal.ts';
import { type Agenda, agendaOf } from '../src/decision/words/agenda.ts';
import { aimOf } from '../src/decision/words/aim.ts';
import { type Comparison, comparisonsOf } from '../src/decision/words/contests.ts';
import { nameIn } from '../src/decision/words/names.ts';
import type { BotActor } from './bot-actor.ts';
import { authorOf } from './duty.ts';
import type { Fleet } from './fleet.ts';

const AUTHORS: Record<ReturnType<typeof authorOf>, string> = {
  config: 'it was started with this',
  auto: 'auto chose it',
  party: 'its party needs it',
  operator: 'the operator ordered it',
};

/** What a bot is doing and why, in words. */
export interface Explanation {
  name: string;
  /** Why it has no charts of play to tell of. */
  absence?: string;
  /** Absent between two Objectives. */
  objective?: {
    type: string;
    aim: string;
    reason?: string;
    sinceMs?: number;
    /** The Objective that it broke off for this one. */
    interrupted?: string;
    /** What would have come first, in order, and was not so. */
    passed: string[];
    comparisons: Comparison[];
  };
  agenda?: Agenda;
  /** `options` are those of `auto`'s last review, the best first. */
  activity?: { type: string; reason: string; options?: Omit<Weighing, 'activity'>[] };
  /** Newest first. */
  failures: { objective: string; reason: FailureReason; atMs: number }[];
  /** One with no `untilMs` has been given up. */
  questsAside: { name: string; reason: string; untilMs?: number }[];
}

function objectiveOf({ client, memory }: Mind, activity: Layer): Explanation['objective'] {
  const { objective }: { objective: Objective } = activity.snapshot.context;
  const { reason, atMs, interrupted, passed = [], weighed = {} } = memory.reasoning ?? {};
  return {
    type: objective.type,
    aim: aimOf(client, objective),
    reason,
    sinceMs: atMs,
    interrupted,
    // One that breaks in has asked only what else might.
    passed: interrupted ? [] : passed.filter((other) => other !== reason),
    comparisons: comparisonsOf(client.atlas, weighed),
  };
}

const questsAsideOf = (mind: Mind): Explanation['questsAside'] =>
  [...mind.memory.journal.aside.keys()].flatMap((id) => {
    const { reason, untilMs } = asideOf(mind, id) ?? {};
    const name = nameIn(mind.client.atlas, 'quests', id);
    return reason ? { name, reason, untilMs: Number.isFinite(untilMs) ? untilMs : undefined } : [];
  });

/** A replay has no fleet, and so none of what `auto` weighed. */
export function explain(bot: BotActor, fleet?: Pick<Fleet, 'reasonsOf'>): Explanation {
  const { name, mind } = bot;
  const { session, activity, objective } = bot.summary();
  const { mandate, trouble }: Session = bot.layers[0].snapshot.context;
  // A replay's stand-in.
  if (mandate.id === '')
    return {
      name,
      absence: 'the recording cannot give its charts for this time',
      failures: [],
      questsAside: [],
    };
  const author = authorOf(mandate);
  const auto = fleet?.reasonsOf(name);
  const obstacle = obstacleOf(bot.layers[0].snapshot.context);
  const isPlaying = session === 'inWorld';
  const isAway = auto?.resting ? 'it is outside its hours online' : `its session is ${session}`;
  return {
    name,
    absence: isPlaying ? undefined : (trouble?.text ?? isAway),
    objective: isPlaying && objective ? objectiveOf(mind, bot.layers[1]) : undefined,
    agenda: mind.client.view.inWorld ? agendaOf(mind, activity) : undefined,
    activity: {
      type: activity,
      reason: obstacle ?? (author === 'auto' && auto?.why ? `auto chose ${auto.why}` : AUTHORS[author]),
      options: author === 'auto' ? auto?.review?.options.map(({ activity: _, ...rest }) => rest) : undefined,
    },
    failures: mind.memory.failures
      .map(({ objective, reason, atMs }) => ({ objective, reason, atMs }))
      .reverse(),
    questsAside: questsAsideOf(mind),
  };
}
