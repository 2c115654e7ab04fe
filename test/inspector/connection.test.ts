import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Gateway } from '../../src/gateway/gateway.ts';
import { served, TOKEN } from '../gateway/served.ts';
import { hasChromium, launchChromium, newPage, setHidden, soon } from './browser.ts';

describe.skipIf(!hasChromium)("the page's connection", () => {
  // Not on the shared stage, since a browser logs each failed connection as an error.
  test('outlasts a link from elsewhere, a hidden tab and a restart, and says when its token is stale', async () => {
    const [browser, { gateway, subject, names, metric }] = await Promise.all([launchChromium(), served()]);
    onTestFinished(() => browser.close());
    const { url } = gateway;
    const page = await newPage(browser);
    const row = page.getByRole('row', { name: names[0] });
    const followLink = async (link) => {
      await page.goto(`data:text/html,${encodeURIComponent(`<a href="${link}">bots</a>`)}`);
      await page.getByRole('link').click();
    };
    await followLink(url);
    await page.getByRole('heading', { name: 'Open the link' }).waitFor();
    for (const link of [`${url}/?token=${TOKEN}`, `${url}/#view=fleet`]) {
      await followLink(link);
      await row.waitFor();
    }
    expect(page.url()).not.toContain(TOKEN);

    for (const value of [true, false]) {
      await setHidden(page, value);
      await soon(async () => (await metric('open_topics')) === 0).toBe(value);
    }

    let current = gateway;
    const restart = async (token) => {
      await current.close();
      const address = { host: '127.0.0.1', port: Number(new URL(url).port) };
      current = await Gateway.listen({ address, token, log: pino({ enabled: false }) });
      current.serve(subject);
    };
    onTestFinished(() => current.close());
    await restart(TOKEN);
    await soon(() => metric('open_topics')).toBeGreaterThan(0);
    await restart('another');
    await page.getByRole('alert').getByText('token').waitFor();
  });
});

test('the benchmark finds all that it imports from the build', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [
    `${import.meta.dirname}/bench/main.js`,
    '--help',
  ]);
  expect(stdout).toContain('--active');
});
