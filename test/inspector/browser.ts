import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { findChromium } from '../support/programs.ts';

/** For `describe.skipIf`. The global set-up has already installed it, or said why it could not. */
export const hasChromium = findChromium() !== undefined;

const UNWANTED_FEATURES = [
  ...[
    'WebUIOmniboxPopup',
    'WebUIOmniboxAimPopup',
    'AimEnabled',
    'LensOverlay',
    'MediaRouter',
    'PaintHolding',
  ],
  ...['HttpsUpgrades', 'NetworkTimeServiceQuerying', 'OptimizationHints', 'PreconnectToSearch'],
];
const ARGUMENTS = [
  '--disable-quic',
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  // Only WebGL needs the emulated graphics card, on which all else costs several times as much.
  '--disable-gpu-compositing',
  '--disable-gpu-rasterization',
  '--disable-accelerated-2d-canvas',
  // Each window would load its address bar's pop-ups, for a second. This takes the place of Playwright's own list.
  `--disable-features=${UNWANTED_FEATURES.join()}`,
];
/** For each wait: only a test that is failing takes it, however busy the machine. */
const PATIENCE_MS = 90_000;

export const launchChromium = () => chromium.launch({ executablePath: findChromium(), args: ARGUMENTS });

/** An expectation that is tried again until it holds. */
export const soon = (look) => expect.poll(look, { timeout: PATIENCE_MS, interval: 100 });

/** As when another tab is brought to the front, or this one is again. */
export const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

function hideWebGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind === 'webgl2' ? null : getContext.call(this, kind, ...rest);
  };
}

/** A blank page, closed when the test ends. The other options are those of a Playwright context. */
export async function newPage(browser, { hasWebGl = false, ...options } = {}) {
  const viewport = { width: 1280, height: 800 };
  const context = await browser.newContext({ viewport, reducedMotion: 'reduce', ...options });
  onTestFinished(() => context.close());
  context.setDefaultTimeout(PATIENCE_MS);
  if (!hasWebGl) await context.addInitScript(hideWebGl);
  return context.newPage();
}

/** The page at a link. The test fails if it logs an error or asks anything of another origin. */
export async function openPage(browser, link, options = {}) {
  const page = await newPage(browser, options);
  const faults = [];
  const noteIfForeign = (url) =>
    /^(blob|data):/.test(url) || new URL(url).host === new URL(link).host || faults.push(`asked for ${url}`);
  page.context().on('request', (request) => noteIfForeign(request.url()));
  page.on('websocket', (socket) => noteIfForeign(socket.url()));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.message));
  onTestFinished(() => expect(faults).toEqual([]));
  await page.goto(link);
  return page;
}
