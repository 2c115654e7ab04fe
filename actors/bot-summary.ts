import type { Assignment } from '../machines/activities/catalog.ts';
import type { Bot } from '../machines/bot.ts';
import { assignmentOf } from '../machines/session/in-world.ts';
import type { Session } from '../machines/session/session-chart.ts';
import type { Layer } from '../machines/task-stack.ts';
import type { ClassName } from '../src/atlas/classes.ts';
import type { Place } from '../src/atlas/space.ts';
import { describeView } from '../src/client/describe-view.ts';
import type { Failure } from '../src/decision/memory.ts';
import { type PersonaInWords, personaInWords } from '../src/decision/persona/words.ts';
import { describeQuests, type QuestDetail } from '../src/decision/quests/describe.ts';
import { PlayerField } from '../src/protocol/update-fields.ts';

export interface BotSummary {
  name: string;
  class: ClassName;
  spec: string;
  level: number;
  xp: number;
  /** The state of the session chart; `inWorld` while it plays. */
  session: string;
  position: Place;
  activity: Assignment['type'];
  objective: string | null;
  /** From the outermost Task to the innermost. */
  tasks: string[];
}

export interface BotDetail extends BotSummary {
  assignment: Assignment;
  /** Why it is not in the world, if something went wrong. */
  trouble: string | null;
  /** Every running chart with its state, from the session down. */
  charts: { id: string; state: unknown }[];
  failures: Failure[];
  quests: QuestDetail;
  persona: PersonaInWords | null;
  view: Record<string, unknown>;
}

export const sessionStateOf = ({ snapshot: { value } }: Layer): string =>
  typeof value === 'string' ? value : Object.keys(value)[0];

const toCentiyards = (yards: number): number => Math.round(yards * 100) / 100;

export function summaryOf({ account, profile, view }: Bot, [session, , ...below]: Layer[]): BotSummary {
  const [objective, ...tasks] = below.map(({ snapshot }) => snapshot.machine.id);
  const { level, x, y, z } = view.self;
  return {
    name: account.name,
    class: profile.class,
    spec: profile.spec,
    level,
    xp: view.fields[PlayerField.experience],
    session: sessionStateOf(session),
    position: { map: view.map, x: toCentiyards(x), y: toCentiyards(y), z: toCentiyards(z) },
    activity: assignmentOf(session.snapshot.context).type,
    objective: objective ?? null,
    tasks,
  };
}

export function detailOf(bot: Bot, layers: Layer[]): BotDetail {
  const session: Session & { bot: Bot } = layers[0].snapshot.context;
  return {
    ...summaryOf(bot, layers),
    assignment: assignmentOf(session),
    trouble: session.trouble?.text ?? null,
    charts: layers.map(({ snapshot }) => ({ id: snapshot.machine.id, state: snapshot.value })),
    failures: bot.memory.failures,
    quests: describeQuests(bot),
    persona: personaInWords(bot),
    view: describeView(bot.client),
  };
}
