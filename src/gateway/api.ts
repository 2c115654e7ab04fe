import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { BotActor } from '../../actors/bot-actor.ts';
import type { Rejection, Request } from '../../actors/duty.ts';
import type { Fleet } from '../../actors/fleet.ts';
import { summaryOfParty } from '../../actors/party/party-summary.ts';
import { activities, assignmentSchema } from '../../machines/activities/catalog.ts';
import { messageOf } from '../runtime/input-error.ts';
import { parseOrRefuse, Refusal, unknownBot } from './refusal.ts';
import type { Live } from './subject.ts';

type ForBot = { Params: { name: string } };

const BOT_ROUTE = '/api/bots/:name';

const EXPLANATIONS: Record<Rejection, string> = {
  unknown_bot: 'is not in the fleet',
  busy: 'already has an Activity; replace it with PUT',
  nothing_to_cancel: 'has no Activity to cancel',
  id_reused: 'has had another command with that Idempotency-Key',
  stopped: 'takes no commands while botsys is stopping',
};

const keySchema = z.object({
  'idempotency-key': z
    .string()
    .regex(/^[\x21-\x7e]{1,128}$/, 'must be 1 to 128 ASCII characters, with no space')
    .optional(),
});

/** The routes under /api. `served` throws a `Refusal` until there is a fleet. */
export function addApi(app: FastifyInstance, served: () => Live, log: Logger): void {
  const botNamed = (name: string): BotActor => {
    const bot = served().fleet.bots.get(name.toLowerCase());
    if (!bot) throw unknownBot(name);
    return bot;
  };

  /** An answer is given only for what is stored. */
  const stored = async (): Promise<void> =>
    served()
      .host.saved()
      .catch((error) => {
        throw new Refusal('not_stored', messageOf(error));
      });

  const control = async ({ params, headers }: FastifyRequest<ForBot>, request: Request): Promise<object> => {
    const { name: bot } = botNamed(params.name);
    const id = parseOrRefuse(keySchema, headers)['idempotency-key'];
    const reply = served().fleet.control({ ...request, bot, id });
    log.info({ ...request, bot, ...reply }, 'operator command');
    await stored();
    if (reply.accepted) return reply;
    throw new Refusal(reply.reason, `${bot} ${EXPLANATIONS[reply.reason]}`);
  };

  const steerLoader = (
    route: string,
    command: string,
    act: (loader: Fleet['loader'], bot: string) => void,
  ): void => {
    app.post<{ Params: { name?: string } }>(route, async ({ params }) => {
      const { loader } = served().fleet;
      const bot = params.name === undefined ? undefined : botNamed(params.name).name;
      act(loader, bot?.toLowerCase() ?? '');
      log.info({ command, bot }, 'operator command');
      await stored();
      return { accepted: true, loader: loader.describe() };
    });
  };

  app.get('/api/catalog', () =>
    Object.entries(activities).map(([type, { description, parameters }]) => ({
      type,
      description,
      parameters: z.toJSONSchema(parameters, { io: 'input' }),
    })),
  );
  app.get('/api/bots', () => Array.from(served().fleet.bots.values(), (bot) => bot.summary()));
  app.get<ForBot>(BOT_ROUTE, ({ params: { name } }) => ({
    ...botNamed(name).detail(),
    auto: served().fleet.reasonsOf(name),
    party: served().fleet.parties.of(name)?.id ?? null,
    commands: served().fleet.receiptsOf(name),
  }));
  app.get<{ Params: { name: string; id: string } }>(
    `${BOT_ROUTE}/commands/:id`,
    ({ params: { name, id } }) => {
      const receipt = served()
        .fleet.receiptsOf(botNamed(name).name)
        .find((other) => other.id === id);
      if (!receipt) throw new Refusal('unknown_command', `${name} has no recent command ${id}`);
      return receipt;
    },
  );
  app.post<ForBot>(`${BOT_ROUTE}/activity`, (request) =>
    control(request, { command: 'start', activity: parseOrRefuse(assignmentSchema, request.body) }),
  );
  app.put<ForBot>(`${BOT_ROUTE}/activity`, (request) =>
    control(request, { command: 'replace', activity: parseOrRefuse(assignmentSchema, request.body) }),
  );
  app.delete<ForBot>(`${BOT_ROUTE}/activity`, (request) => control(request, { command: 'cancel' }));

  app.get('/api/parties', () => Array.from(served().fleet.parties.all, summaryOfParty));

  app.get('/api/loader', () => ({ ...served().fleet.loader.describe(), state: served().fleet.state }));
  steerLoader('/api/loader/pause', 'pause', (loader) => loader.pause());
  steerLoader('/api/loader/resume', 'resume', (loader) => loader.resume());
  steerLoader(`${BOT_ROUTE}/logout`, 'logout', (loader, bot) => loader.bench(bot));
  steerLoader(`${BOT_ROUTE}/login`, 'login', (loader, bot) => loader.readmit(bot));
  steerLoader('/api/logout', 'logout', (loader) => {
    loader.pause();
    loader.dismissAll();
  });

  app.get('/api/audit', () => served().host.audits());
  app.post('/api/shutdown', (_request, reply) => {
    log.info({ command: 'shutdown' }, 'operator command');
    served().host.shutDown();
    return reply.code(202).send({ accepted: true });
  });
}
