import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { findChromium } from '../support/programs.ts';

/** For `describe.skipIf`. The global set-up has already installed it, or said why it could not. */
export const hasChromium = findChromium() !== undefined;

export const launchChromium = () =>
  chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-quic', '--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  });

/** The page at a link. The test fails if it logs an error or asks anything of another origin. */
export async function openPage(browser, link, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const page = await context.newPage();
  const faults = [];
  const noteIfForeign = (url) =>
    /^(blob|data):/.test(url) || new URL(url).host === new URL(link).host || faults.push(`asked for ${url}`);
  context.on('request', (request) => noteIfForeign(request.url()));
  page.on('websocket', (socket) => noteIfForeign(socket.url()));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.message));
  onTestFinished(async () => {
    const seen = [...faults];
    await context.close();
    expect(seen).toEqual([]);
  });
  await page.goto(link);
  return page;
}
