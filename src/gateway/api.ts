import { z } from 'zod';
import type { Request } from '../../actors/duty.ts';
import type { Fleet } from '../../actors/fleet.ts';
import { summaryOfParty } from '../../actors/party/party-summary.ts';
import type { Assignment } from '../../machines/activities/catalog.ts';
import * as schemas from './api-schemas.ts';
import { botInFull, EXPLANATIONS, letIn, loaderOf, logOutAll, resumeLogins, stored } from './orders.ts';
import { parseOrRefuse, Refusal } from './refusal.ts';
import type { Routes } from './routes.ts';
import type { Shared } from './socket-client.ts';
import { botNamed, type Live, liveOf } from './subject.ts';
import { refuseUnknownPlaces } from './unknown-place.ts';

/** It throws a `Refusal` until there is something to serve. */
type Served = () => Pick<Shared, 'subject' | 'log' | 'countCommand'>;

const BOT_ROUTE = '/api/bots/:name';

const params = z.object({ name: z.string().describe('In any letter case') });

const headers = z.looseObject({
  'idempotency-key': z
    .string()
    .regex(/^[\x21-\x7e]{1,128}$/, 'must be 1 to 128 ASCII characters, with no space')
    .optional()
    .describe("The command's id. Sending it again changes nothing"),
});

const answering = <Body extends z.ZodType>(summary: string, body: Body) => ({
  summary,
  response: { 200: body },
});

function addQueries(app: Routes, served: Served): void {
  const live = (): Live => liveOf(served().subject);

  app.get('/api/catalog', { schema: answering('The Activities', schemas.catalog) }, () =>
    Object.entries(served().subject.repertoire.activities).map(([type, { description, parameters }]) => ({
      type,
      description,
      parameters: z.toJSONSchema(parameters, { io: 'input' }),
    })),
  );
  app.get('/api/bots', { schema: answering('Every bot', z.array(schemas.botSummary)) }, () =>
    Array.from(served().subject.bots.values(), (bot) => bot.summary()),
  );
  app.get(BOT_ROUTE, { schema: { params, ...answering('One bot in full', schemas.botInFull) } }, (request) =>
    botInFull(served().subject, request.params.name),
  );
  app.get(
    `${BOT_ROUTE}/commands/:id`,
    {
      schema: {
        params: params.extend({ id: z.string() }),
        ...answering('A recent command', schemas.receipt),
      },
    },
    ({ params: { name, id } }) => {
      const receipts = live().fleet.receiptsOf(botNamed(served().subject, name).name);
      const receipt = receipts.find((other) => other.id === id);
      if (!receipt) throw new Refusal('unknown_command', `${name} has no recent command ${id}`);
      return receipt;
    },
  );
  app.get('/api/parties', { schema: answering('The parties', z.array(schemas.party)) }, () =>
    Array.from(live().fleet.parties.all, summaryOfParty),
  );
  app.get(
    '/api/loader',
    { schema: answering('Who is logging in', schemas.loader.extend({ state: z.string() })) },
    () => loaderOf(live().fleet),
  );
  app.get('/api/audit', { schema: answering('The last drains, newest first', z.array(schemas.audit)) }, () =>
    live().host.audits(),
  );
}

function addCommands(app: Routes, served: Served): void {
  const live = (): Live => liveOf(served().subject);
  const nameOf = (given: string): string => botNamed(served().subject, given).name;
  const note = (entry: { command: string; bot?: string }): void => {
    served().log.info(entry, 'operator command');
    served().countCommand(entry.command);
  };

  const control = async (
    asked: { params: z.output<typeof params>; headers: z.output<typeof headers> },
    request: Request,
  ): Promise<z.output<typeof schemas.commandAccepted>> => {
    const bot = nameOf(asked.params.name);
    if (request.command !== 'cancel') refuseUnknownPlaces(served().subject, request.activity);
    const reply = live().fleet.control({ ...request, bot, id: asked.headers['idempotency-key'] });
    note({ ...request, bot, ...reply });
    await stored(live());
    if (reply.accepted) return reply;
    throw new Refusal(reply.reason, `${bot} ${EXPLANATIONS[reply.reason]}`);
  };
  const controlling = (summary: string) => ({
    params,
    headers,
    ...answering(summary, schemas.commandAccepted),
  });
  const body = schemas.assignment;
  const checked = (given: unknown): Assignment =>
    parseOrRefuse(served().subject.repertoire.assignmentSchema, given);
  const activityRoute = `${BOT_ROUTE}/activity`;
  app.post(activityRoute, { schema: { body, ...controlling('Start an Activity on an idle bot') } }, (asked) =>
    control(asked, { command: 'start', activity: checked(asked.body) }),
  );
  app.put(activityRoute, { schema: { body, ...controlling("Replace a bot's Activity") } }, (asked) =>
    control(asked, { command: 'replace', activity: checked(asked.body) }),
  );
  app.delete(activityRoute, { schema: controlling("Cancel a bot's Activity") }, (asked) =>
    control(asked, { command: 'cancel' }),
  );

  const accepted = z.object({ accepted: z.literal(true) });
  // Each is logged and counted under the name that it has in the console.
  const steer = (
    command: string,
    route: string,
    summary: string,
    act: (fleet: Fleet, bot: string) => void,
  ): void => {
    const schema = answering(summary, accepted.extend({ loader: schemas.loader }));
    app.post(
      route,
      { schema: route.startsWith(BOT_ROUTE) ? { params, ...schema } : schema },
      async (asked) => {
        const { name } = asked.params as { name?: string };
        const bot = name === undefined ? undefined : nameOf(name);
        const { fleet } = live();
        act(fleet, bot?.toLowerCase() ?? '');
        note({ command, bot });
        await stored(live());
        return { accepted: true as const, loader: fleet.loader.describe() };
      },
    );
  };
  steer('loader pause', '/api/loader/pause', 'Stop logging bots in', ({ loader }) => loader.pause());
  steer('loader resume', '/api/loader/resume', 'Go on logging bots in', resumeLogins);
  steer('logout', `${BOT_ROUTE}/logout`, 'Log a bot out safely, and keep it out', ({ loader }, bot) =>
    loader.bench(bot),
  );
  steer('login', `${BOT_ROUTE}/login`, 'Let a bot in again', (_, bot) => letIn(live(), [bot]));
  steer('logout safe all', '/api/logout', 'Pause the loader, and log every bot out safely', logOutAll);

  app.post(
    '/api/shutdown',
    { schema: { summary: 'Drain and exit', response: { 202: accepted } } },
    (_, reply) => {
      const { host } = live();
      note({ command: 'shutdown' });
      host.shutDown();
      reply.code(202).send({ accepted: true });
    },
  );
}

/** The routes that read and steer the bots. */
export function addApi(app: Routes, served: Served): void {
  addQueries(app, served);
  addCommands(app, served);
}
