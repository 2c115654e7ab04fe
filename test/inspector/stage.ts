import { pino } from 'pino';
import { afterAll, onTestFinished } from 'vitest';
import { Gateway } from '../../src/gateway/gateway.ts';
import { liveSubject } from '../../src/gateway/subject.ts';
import { fleetOf } from '../support/fleet.ts';
import { launchChromium, openPage } from './browser.ts';

export const TOKEN = 'open-sesame';

/**
 * Call it once in a `describe.skipIf(!hasChromium)`, whose tests then share one Chromium.
 *
 * @example
 * const { stage } = theatre();
 * const { open, names, untilFighting } = await stage({ bots: 3, activity: { type: 'grind' } });
 * const page = await open(`view=bot&bot=${names[0]}`);
 * await untilFighting(names[0]);
 * await page.getByLabel('Task fight').waitFor();
 */
export function theatre() {
  let launching: ReturnType<typeof launchChromium> | undefined;
  afterAll(async () => (await launching)?.close());

  /** A gateway over any subject, such as a replay. */
  async function show(subject) {
    launching ??= launchChromium();
    const logged = [];
    const log = pino({}, { write: (line) => logged.push(line) });
    const gateway = await Gateway.listen({ address: { host: '127.0.0.1', port: 0 }, token: TOKEN, log });
    gateway.serve(subject);
    // These run last to first, so the pages close before the gateway does.
    onTestFinished(() => gateway.close());
    /** The options are those of `newPage`, such as `colorScheme`. */
    const open = async (hash = '', options = {}) =>
      openPage(await launching, `${gateway.url}/?token=${TOKEN}#${hash}`, options);
    return { gateway, logged, open };
  }

  /** All that `fleetOf` gives, with the bots online. No frame passes unless the test runs it. */
  async function stage({ host = {}, extend = (subject) => subject, ...options } = {}) {
    launching ??= launchChromium();
    const fleet = await fleetOf(options);
    const wholeHost = { saved: async () => {}, shutDown: () => {}, audits: () => [], ...host };
    const subject = extend(liveSubject('embedded', fleet.simulation.fleet, wholeHost), fleet);
    const shown = await show(subject);
    await fleet.untilOnline();
    return { ...fleet, ...shown, subject };
  }

  return { stage, show };
}
