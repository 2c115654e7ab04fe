import type { Source } from './channel.ts';
import { parseOrRefuse } from './refusal.ts';
import { RowTracker } from './row-tracker.ts';
import type { Subject } from './subject.ts';
import { type TopicName, topics } from './topics/catalog.ts';
import type { Topic } from './topics/topic.ts';

const SUBSCRIPTION_MS = 250;
const SWEPT_PER_UPDATE = 1000;

/** What `open` listens to. */
export function topicSource(subject: Subject, name: TopicName, given: unknown): Source {
  const topic = topics[name] as Topic;
  const parameters = parseOrRefuse(topic.parameters, given);
  return {
    key: JSON.stringify([name, parameters]),
    everyMs: topic.everyMs,
    open: () => topic.open(subject, parameters),
    messageOf: (type, content) => ({ type, [type]: content }),
  };
}

/** What `subscribe` listens to: the rows of /api/bots, in lists. */
export const subscriptionSource = (subject: Subject, names: string[] | undefined): Source => ({
  key: JSON.stringify(['subscribe', names]),
  everyMs: SUBSCRIPTION_MS,
  open: () => new RowTracker(subject, { names, sweep: SWEPT_PER_UPDATE, rowOf: (bot) => bot.summary() }),
  messageOf: (kind, rows) => ({
    type: kind === 'state' ? 'snapshot' : 'changes',
    nowMs: subject.nowMs,
    bots: Object.entries(rows as Record<string, object | null>)
      .filter(([, fields]) => fields !== null)
      .map(([key, fields]) => ({ name: subject.bots.get(key)?.name, ...fields })),
  }),
});
