import type { Logger } from 'pino';
import type { Fleet } from '../../../actors/fleet.ts';
import type { Notice } from '../../../actors/notice.ts';
import { Clock } from '../../gateway/clock/clock.ts';
import { Gateway } from '../../gateway/gateway.ts';
import type { Operations } from '../../gateway/operations.ts';
import { liveSubject } from '../../gateway/subject.ts';
import { noteGatewayAddress } from '../../operator/gateway-address.ts';
import { FRAME_MS } from '../../runtime/frame-loop.ts';
import { formatAddress } from '../../runtime/link.ts';
import type { Config } from '../config.ts';
import type { Settings, StartFlags } from '../settings.ts';
import { printable } from '../table.ts';
import type { Loop, RunUntilStopped } from '../until-stopped.ts';
import { type LogPlace, openDataFolder } from './data-folder.ts';
import { createRun, type Run } from './run.ts';
import { Steward } from './steward.ts';

const CHECK_MS = 1000;
/** Of the grace, for the last write and the exit. */
const CLOSING_MS = 1000;

const placeOf = ({ realm }: Settings): string => (realm ? formatAddress(realm) : 'embedded');

function throwIfHopeless({ loader, bots }: Fleet, settings: Settings): void {
  const { givenUpBecause } = loader.contact;
  if (givenUpBecause) throw new Error(`cannot play on the realm at ${placeOf(settings)}: ${givenUpBecause}`);
  if (loader.describe().wanted > 0) return;
  for (const bot of bots.values()) if (bot.summary().session !== 'refused') return;
  const [first] = bots.values();
  throw new Error(`every bot was refused; ${first.name}: ${first.detail().trouble}`);
}

/** The frames of a run, and the drain that ends them. */
class Serving implements Loop {
  /** Of the embedded realm. An emulator keeps its own time. */
  clock: Clock | undefined;
  readonly mayDoze = (): boolean => this.#gateway?.isQuiet ?? true;
  readonly #run: Run;
  readonly #gateway: Gateway | undefined;
  /** By the wall clock, since frames that run late would stretch the grace. */
  #giveUpAtMs = Number.POSITIVE_INFINITY;
  /** A service manager may ask by the API and then send its signal, which must not cut the drain short. */
  #wasSignalled = false;

  constructor(run: Run, gateway: Gateway | undefined) {
    this.#run = run;
    this.#gateway = gateway;
  }

  get speed(): number | Clock {
    return this.clock ?? this.#run.settings.speed;
  }

  drain(cause: string): void {
    this.clock?.release();
    const graceMs = Math.max(0, this.#run.settings.drain * 1000 - CLOSING_MS);
    this.#giveUpAtMs = Math.min(this.#giveUpAtMs, performance.now() + graceMs);
    this.#run.fleet.drain(cause, graceMs);
  }

  onSignal(signal: string): boolean {
    if (this.#wasSignalled) return false;
    this.#wasSignalled = true;
    this.drain(signal);
    return true;
  }

  frame(isLate: () => boolean, behindMs: number): boolean {
    const { fleet, realm } = this.#run;
    const hurryUntilMs = performance.now() + FRAME_MS;
    // Nobody else is on the embedded realm, so its logout timers need not take real time.
    do {
      const endFrame = this.#gateway?.metrics.frameSeconds.startTimer();
      realm?.frame();
      // The embedded realm shares the fleet's clock, so there both simply slow down.
      if (realm) fleet.frame();
      else fleet.frame(isLate, behindMs);
      if (endFrame) fleet.chronicle.noteFrameTime(1000 * endFrame());
    } while (realm && fleet.state === 'draining' && performance.now() < hurryUntilMs);
    this.clock?.framed();
    if (fleet.state === 'open' && fleet.nowMs % CHECK_MS === 0) throwIfHopeless(fleet, this.#run.settings);
    return fleet.state === 'drained' || performance.now() >= this.#giveUpAtMs;
  }
}

/** Lets each finish, and then throws the first failure. */
async function allOf(closings: (Promise<void> | undefined)[]): Promise<void> {
  for (const result of await Promise.allSettled(closings))
    if (result.status === 'rejected') throw result.reason;
}

function announce(
  { fleet, realm, history }: Run,
  settings: Settings,
  url: string | undefined,
  log: Logger,
): void {
  const { paused, wanted } = fleet.loader.describe();
  const bots = fleet.bots.size;
  log.info({ url, bots, realm: placeOf(settings), seed: settings.seed }, 'ready');
  if (history.wasCutOff) log.warn('the last run ended without a drain; its Activities are resumed');
  if (realm && settings.accounts.length > 0) log.warn('the listed accounts are used only with --realm');
  if (paused) log.warn('the loader is still paused; POST /api/loader/resume logs the bots in');
  if (wanted < bots)
    log.warn(`${wanted} of ${bots} bots will be online; see playerLimit, freeSlots and /api/bots`);
}

export interface Service {
  fleet: Fleet;
  url: string | undefined;
  /** To the page, with the token. */
  link: string | undefined;
  operations: Operations;
  drain(cause: string): void;
  onNotice(notice: Notice): void;
}

/** What differs between the command and the library call. */
interface Shell {
  logsTo: LogPlace;
  listens: boolean;
  onNotice(notice: Notice): void;
  onReady(service: Service): void;
  runUntilStopped: RunUntilStopped;
}

/** Runs a fleet, from opening the store to closing it. It leaves the process as it found it. */
export async function runService(
  given: StartFlags,
  file: Config,
  settings: Settings,
  shell: Shell,
): Promise<void> {
  const { host, port, allowedHosts } = settings;
  let serving: Serving | undefined;
  const { token, log, store, release } = openDataFolder(settings.data, shell.logsTo, (error) => {
    onNotice({ bot: '', level: 'error', text: error.message });
    serving?.drain('a store that cannot be written');
  });
  const onNotice = (notice: Notice): void => {
    log[notice.level]({ bot: notice.bot || undefined, err: notice.error }, printable(notice.text));
    shell.onNotice(notice);
    serving?.clock?.heed(notice);
  };

  let gateway: Gateway | undefined;
  let run: Run | undefined;
  let forgetAddress: (() => void) | undefined;
  try {
    if (shell.listens) gateway = await Gateway.listen({ address: { host, port }, token, allowedHosts, log });
    forgetAddress = gateway && noteGatewayAddress(settings.data, gateway.url);
    run = await createRun(settings, store, onNotice);
    await store.saved();
    const { fleet, history } = run;
    serving = new Serving(run, gateway);
    const operations = new Steward({ run, allowHosts: (names) => gateway?.allowHosts(names) }, given, file);
    const subject = liveSubject(run.realm ? 'embedded' : 'emulator', fleet, {
      saved: () => store.saved(),
      shutDown: () => serving?.drain('the API'),
      audits: () => history.audits,
      operations,
      recorder: run.recorder,
      model: run.model,
    });
    if (run.realm) subject.clock = serving.clock = new Clock(subject, { log, speed: settings.speed });
    gateway?.serve(subject);
    const { url, link } = gateway ?? {};
    shell.onReady({ fleet, url, link, operations, drain: (cause) => serving?.drain(cause), onNotice });
    announce(run, settings, url, log);
    fleet.prepare();
    await shell.runUntilStopped(serving);
    log.info('stopping');
  } finally {
    run?.model.close();
    run?.fleet.stop();
    run?.realm?.close();
    if (run?.fleet.state === 'drained') run.history.end();
    await allOf([store.close(), run?.recorder.close(), gateway?.close()]).finally(() => {
      run?.fleet.surroundings.atlas.close();
      forgetAddress?.();
      release();
    });
  }
}
