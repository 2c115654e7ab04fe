import type { EmulatorName } from '../../atlas/content.ts';
import { InputError } from '../../runtime/input-error.ts';
import { ConsoleError } from '../console/channel.ts';
import { type ConsoleSettings, ServerConsole } from '../console/server-console.ts';
import { type Finding, fail, ok, warn } from './finding.ts';

interface ConsoleCheck {
  findings: Finding[];
  emulator?: EmulatorName;
  limits?: Awaited<ReturnType<ServerConsole['playerLimit']>>;
}

export async function checkConsole(settings: ConsoleSettings | undefined): Promise<ConsoleCheck> {
  if (!settings)
    return { findings: [ok('console', 'none is configured; only accounts and provision use one')] };
  const check: ConsoleCheck = { findings: [] };
  let serverConsole: ServerConsole | undefined;
  try {
    serverConsole = await ServerConsole.open(settings);
    check.emulator = serverConsole.emulator;
    check.limits = await serverConsole.playerLimit();
    await serverConsole.checkAccountRights();
    const way = settings.soap ? 'SOAP' : 'remote access';
    check.findings.push(ok('console', `${check.emulator ?? 'the server'} takes commands over ${way}`));
  } catch (error) {
    if (error instanceof ConsoleError) check.findings.push(fail('console', error.fault, error.remedy));
    else if (error instanceof InputError) check.findings.push(warn('console', `not tried: ${error.message}`));
    else throw error;
  } finally {
    serverConsole?.close();
  }
  return check;
}

/** Whether `bots` fit beside the slots kept for humans, by the config and by the realm's own limit if known. */
export function checkSlots(
  bots: number,
  { playerLimit, freeSlots }: { playerLimit: number; freeSlots: number },
  limits: ConsoleCheck['limits'],
): Finding {
  const needed = bots + freeSlots;
  const holds = (limit: number): boolean => limit === 0 || limit >= needed;
  const real = limits?.limit ?? playerLimit;
  const wanted = `${bots} for bots and ${freeSlots} for humans`;
  const raise = `set PlayerLimit = ${needed} or more in mangosd.conf, and playerLimit in the config to the same`;
  if (limits?.staffOnly)
    return fail('slots', 'the realm admits only staff: its PlayerLimit is negative', raise);
  if (!holds(real)) {
    const whose = limits ? "the realm's PlayerLimit" : 'playerLimit in the config';
    return fail('slots', `${wanted} make ${needed}, and ${whose} is ${real}`, raise);
  }
  if (real !== playerLimit) {
    const text = `the realm's PlayerLimit is ${real}, and playerLimit in the config is ${playerLimit}`;
    const remedy = `set playerLimit: ${real} in the config`;
    if (!holds(playerLimit)) return fail('slots', `${text}, so some bots would stay offline`, remedy);
    return ok('slots', `${wanted} fit: ${text}`);
  }
  const source = limits ? '' : ", by the config; no console has told the realm's own";
  return ok('slots', `${wanted} fit a PlayerLimit of ${real}${source}`);
}
