import { randomBytes } from 'node:crypto';
import { Fleet, type Notice } from '../../actors/fleet.ts';
import { completeRoster, generateRoster } from '../../actors/roster.ts';
import { Gateway } from '../gateway/gateway.ts';
import { formatAddress } from '../runtime/link.ts';
import { MemoryNetwork } from '../runtime/memory-network.ts';
import { TcpNetwork } from '../runtime/tcp-network.ts';
import { readConfig } from './config.ts';
import { openDataFolder } from './data-folder.ts';
import { LOGON_PORT, LOOPBACK } from './flags.ts';
import { LiveSummary } from './live-summary.ts';
import { type Settings, type StartFlags, settle } from './settings.ts';
import { printable } from './table.ts';
import type { RunUntilStopped } from './until-stopped.ts';
import { openWorld } from './world.ts';

const REFUSAL_CHECK_MS = 1000;

/** A fleet, with the embedded realm if it plays there. */
interface Run {
  fleet: Fleet;
  realm?: { frame(): void; close(): void };
}

async function createRun(settings: Settings, onNotice: (notice: Notice) => void): Promise<Run> {
  const { bots, seed, activity, realmName } = settings;
  const atlas = await openWorld(settings, bots);
  const shared = { atlas, seed, secretsFor: () => randomBytes, onNotice };
  if (settings.realm) {
    const roster = completeRoster(settings.accounts, { atlas, activity }).slice(0, bots);
    const network = new TcpNetwork();
    return { fleet: await Fleet.create({ ...shared, network, realm: settings.realm, realmName, roster }) };
  }
  const { Realm } = await import('../../harness/realm/realm.ts');
  const network = new MemoryNetwork();
  const address = { host: LOOPBACK, port: LOGON_PORT };
  const realm = await Realm.start({ atlas, network, address, seed, secrets: randomBytes });
  const roster = generateRoster({ bots, seed, atlas, activity });
  return { realm, fleet: await Fleet.create({ ...shared, network, realm: realm.address, roster }) };
}

function throwIfAllRefused({ bots }: Fleet): void {
  for (const bot of bots.values()) if (bot.summary().session !== 'refused') return;
  const [first] = bots.values();
  throw new Error(`every bot was refused; ${first.name}: ${first.detail().trouble}`);
}

/** What `botsys start` does, from reading the config to closing the port. */
export async function serve(given: StartFlags, runUntilStopped: RunUntilStopped): Promise<void> {
  const settings = settle(given, readConfig(given.config));
  const { host, port, allowedHosts } = settings;
  const summary =
    process.stdout.isTTY && process.env.TERM !== 'dumb' ? new LiveSummary(process.stdout) : undefined;
  const { token, log } = openDataFolder(settings.data, summary !== undefined);
  const gateway = await Gateway.listen({ address: { host, port }, token, allowedHosts, log });

  const onNotice = (notice: Notice): void => {
    log[notice.level]({ bot: notice.bot, err: notice.error }, printable(notice.text));
    if (notice.level !== 'info') summary?.note(notice);
  };

  let run: Run | undefined;
  try {
    run = await createRun(settings, onNotice);
    const { fleet, realm } = run;
    gateway.serve(fleet);
    console.log(`botsys ready on ${gateway.url}\n${gateway.url}/api/bots?token=${encodeURIComponent(token)}`);
    const place = settings.realm ? formatAddress(settings.realm) : 'embedded';
    log.info({ url: gateway.url, bots: fleet.bots.size, realm: place, seed: settings.seed }, 'ready');
    if (realm && settings.accounts.length > 0) log.warn('the listed accounts are used only with --realm');
    summary?.show(fleet);

    await runUntilStopped(() => {
      const endFrame = gateway.metrics.frameSeconds.startTimer();
      realm?.frame();
      fleet.frame();
      endFrame();
      if (fleet.nowMs % REFUSAL_CHECK_MS === 0) throwIfAllRefused(fleet);
    }, settings.speed);
    log.info('stopping');
  } finally {
    summary?.stop();
    run?.fleet.stop();
    run?.realm?.close();
    await gateway.close();
  }
}
