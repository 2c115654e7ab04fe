import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import type { Notice } from '../../actors/notice.ts';
import { configSchemaFor, readConfig } from '../cli/config.ts';
import * as flags from '../cli/flags.ts';
import { runService, type Service } from '../cli/running/service.ts';
import { readSetUp } from '../cli/set-up.ts';
import { type StartFlags, settle } from '../cli/settings.ts';
import { runLoop } from '../cli/until-stopped.ts';
import { mapOf, parseValue, readBy } from '../cli/yaml-file.ts';
import { InputError } from '../runtime/input-error.ts';
import { handleOn } from './bot-handle.ts';
import { checked, scriptsOption } from './checked.ts';
import type { Connection, ConnectOptions, System, SystemOptions } from './types.ts';
import { Waits } from './waits.ts';

const LONE_ACCOUNT = 'BOT1';
/** A bot that a program steers does nothing of its own accord but survive. */
const QUIET = { talk: 'off', personas: 'off' };
/** Those that are no keys of the config. */
const OWN_OPTIONS = {
  config: z.string().optional(),
  scripts: scriptsOption,
  record: z.string().optional(),
  onNotice: z.function().optional(),
};

/** The store itself keeps out only other processes. */
const foldersInUse = new Set<string>();

/** The options stand where the command's flags do. Their Activities are checked once the scripts are known. */
async function setUpOf({ config, scripts: named, record, onNotice, ...keys }: SystemOptions) {
  const { scripts: script } = checked(
    { config, scripts: named, record, onNotice },
    'the options',
    OWN_OPTIONS,
  );
  const { file, scripts } = await readSetUp({ config: config ?? false, script });
  const { profiles: profile, ...parsed } = parseValue(keys, 'the options', configSchemaFor(scripts));
  const given: StartFlags = { ...parsed, config: config ?? false, script, profile, record };
  return { given, file, scripts };
}

export async function openSystem(options: SystemOptions, lone?: StartFlags['lone']): Promise<System> {
  const { given, file, scripts } = await setUpOf(options);
  given.lone = lone;
  const kept = given.data ?? file.data;
  const folder = resolve(kept ?? mkdtempSync(join(tmpdir(), 'botsys-')));
  if (foldersInUse.has(folder)) throw new InputError(`${kept} is in use by another system of this program`);
  foldersInUse.add(folder);
  const waits = new Waits();
  let ready: (service: Service) => void;
  const started = new Promise<Service>((fulfil) => {
    ready = fulfil;
  });
  const serve = async (): Promise<void> => {
    // Nobody could read a flight recording in a folder that is about to go.
    if (!kept) Object.assign(given, { data: folder, flightRecorder: false });
    await runService(given, file, settle(given, file, scripts), {
      logsTo: 'nowhere',
      listens: (given.port ?? file.port) !== undefined,
      // Outside the frame, so that what the listener throws is its own affair.
      onNotice: (notice: Notice) => options.onNotice && queueMicrotask(() => options.onNotice?.(notice)),
      onReady: (service) => ready(service),
      // It never dozes, since that would block the rest of the program.
      runUntilStopped: (loop) =>
        runLoop({
          speed: loop.speed,
          frame(isLate, behindMs) {
            const isOver = loop.frame(isLate, behindMs);
            waits.look();
            return isOver;
          },
        }).ended,
    });
  };
  const stopped = serve().finally(() => {
    waits.close();
    foldersInUse.delete(folder);
    if (!kept) rmSync(folder, { recursive: true, force: true });
  });
  const { fleet, link, operations, drain } = (await Promise.race([started, stopped])) as Service;
  return {
    url: link,
    get bots() {
      return fleet.roster.map(({ name }) => handleOn(fleet, name, waits));
    },
    stopped,
    reload: () => operations.reload(),
    stop() {
      if (!fleet.isStopping) drain('the program');
      return stopped;
    },
  };
}

export async function openConnection(options: ConnectOptions): Promise<Connection> {
  const { account, password, name, class: className, spec, race, level, ...rest } = options;
  const isEmbedded = !(rest.realm ?? readConfig(rest.config ?? false, 'any').realm);
  if (!isEmbedded && (account === undefined || password === undefined))
    throw new InputError('connect needs an account and a password on your own realm');
  if (!isEmbedded && level !== undefined) throw new InputError('level works only on the embedded realm');
  const login = isEmbedded ? { account: LONE_ACCOUNT, password: LONE_ACCOUNT } : { account, password };
  const accounts = [{ ...login, name, class: className, spec, race }];
  const character = {
    ...parseValue({ accounts }, 'the options', configSchemaFor()).accounts?.[0],
    ...parseValue({ level }, 'the options', mapOf({ level: readBy(flags.level).optional() }, '')),
  };
  const system = await openSystem(
    { activity: 'idle', ...(!rest.config && QUIET), ...rest, bots: 1, accounts: isEmbedded ? [] : accounts },
    isEmbedded ? (character as StartFlags['lone']) : undefined,
  );
  const [bot] = system.bots;
  try {
    await bot.until(() => bot.summary().session === 'inWorld');
  } catch (error) {
    // Why the system stopped, if it did, says more.
    await system.stop();
    throw error;
  }
  const { url, stopped, reload, stop } = system;
  return Object.assign(bot, { url, stopped, reload, stop });
}
