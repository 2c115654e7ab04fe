import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { BotActor } from '../../actors/bot-actor.ts';
import type { Fleet } from '../../actors/fleet.ts';
import type { Command } from '../../actors/state-manager.ts';
import { activities, assignmentSchema } from '../../machines/activities/catalog.ts';
import { parseOrRefuse, Refusal, unknownBot } from './refusal.ts';

type ForBot = { Params: { name: string } };

const ACTIVITY_ROUTE = '/api/bots/:name/activity';

const EXPLANATIONS = {
  unknown_bot: 'is not in the fleet',
  busy: 'already has an Activity; replace it with PUT',
  nothing_to_cancel: 'has no Activity to cancel',
  stopped: 'has stopped',
};

/** The routes under /api. `fleet` throws a `Refusal` until there is one. */
export function addApi(app: FastifyInstance, fleet: () => Fleet, log: Logger): void {
  const botNamed = (name: string): BotActor => {
    const bot = fleet().bots.get(name.toLowerCase());
    if (!bot) throw unknownBot(name);
    return bot;
  };

  const control = (order: Command): { accepted: true } => {
    botNamed(order.bot);
    const result = fleet().control(order);
    log.info({ ...order, ...result }, 'operator command');
    if (result.accepted) return result;
    throw new Refusal(result.reason, `${order.bot} ${EXPLANATIONS[result.reason]}`);
  };

  app.get('/api/catalog', () =>
    Object.entries(activities).map(([type, { description, parameters }]) => ({
      type,
      description,
      parameters: z.toJSONSchema(parameters, { io: 'input' }),
    })),
  );
  app.get('/api/bots', () => Array.from(fleet().bots.values(), (bot) => bot.summary()));
  app.get<ForBot>('/api/bots/:name', ({ params }) => botNamed(params.name).detail());
  app.post<ForBot>(ACTIVITY_ROUTE, ({ params, body }) =>
    control({ command: 'start', bot: params.name, activity: parseOrRefuse(assignmentSchema, body) }),
  );
  app.put<ForBot>(ACTIVITY_ROUTE, ({ params, body }) =>
    control({ command: 'replace', bot: params.name, activity: parseOrRefuse(assignmentSchema, body) }),
  );
  app.delete<ForBot>(ACTIVITY_ROUTE, ({ params }) => control({ command: 'cancel', bot: params.name }));
}
