import { setTimeout as sleep } from 'node:timers/promises';
import { spreadOf } from './gateway-figures.js';

/** The runtime stays awake for 2 s after a page's last request. */
const SETTLING_MS = 3000;

/** With an empty cache. */
async function withPage({ browser, url, token }, hash, use) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  const page = await context.newPage();
  await page.goto(`${url}/?token=${token}#${hash}`, { waitUntil: 'commit' });
  return use(page).finally(() => context.close());
}

/** Resolves with the time of the first paint after an element holds the text. It runs in the page. */
const whenShown = ([selector, text]) =>
  new Promise((resolve) => {
    const look = () => {
      const elements = [...document.querySelectorAll(selector)];
      if (!elements.some(({ textContent }) => textContent.includes(text))) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve({ atMs: Date.now(), sinceLoadMs: performance.now() }));
    };
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    look();
  });

/** From the start of navigation until the table has been filtered for the last bot, and shows it. */
export async function timeLoads(stage, bot, count) {
  const samples = [];
  for (let load = 0; load < count; load++) {
    await sleep(SETTLING_MS);
    await withPage(stage, 'view=fleet', async (page) => {
      await page.getByLabel('Filter', { exact: true }).fill(`name=${bot}`);
      samples.push((await page.evaluate(whenShown, ['tbody tr', bot])).sinceLoadMs);
    });
  }
  return spreadOf(samples);
}

/** From the end of the frame in which an idle bot's Activity changes, until the page shows the new one. */
export const timeChanges = (stage, bot, { hash, selector }, count) =>
  withPage(stage, hash, async (page) => {
    await page.evaluate(whenShown, [selector, 'idle']);
    await sleep(SETTLING_MS);
    const samples = [];
    while (samples.length < count) {
      for (const type of ['grind', 'idle']) {
        const shown = page.evaluate(whenShown, [selector, type]);
        await sleep(100 + 100 * Math.random());
        const changedAtMs = await stage.ask('replace', { bot, type });
        samples.push((await shown).atMs - changedAtMs);
      }
    }
    return spreadOf(samples);
  });

/** The runtime's CPU with each view open, against the windows before and after it in which nobody watches. */
export async function costViews(stage, views, { bots, seconds, rounds }) {
  const measure = async () => {
    await sleep(SETTLING_MS);
    await stage.ask('lap');
    await sleep(1000 * seconds);
    return stage.ask('lap');
  };
  const spans = Object.fromEntries(Object.keys(views).map((view) => [view, { open: [], closed: [] }]));
  let before = await measure();
  for (let round = 0; round < rounds; round++) {
    for (const [view, hash] of Object.entries(views)) {
      spans[view].open.push(
        await withPage(stage, hash, (page) => page.waitForSelector('main *').then(measure)),
      );
      const after = await measure();
      spans[view].closed.push(before, after);
      before = after;
    }
  }
  const total = (some, field) => some.reduce((sum, span) => sum + span[field], 0);
  // Only what was really played counts, so that falling behind cannot make a page look cheap.
  const costOf = (some, field = 'cpuSeconds') =>
    (1e6 * total(some, field)) / (bots * total(some, 'frameSeconds'));
  return Object.entries(spans).map(([view, { open, closed }]) => ({
    view,
    closedMicros: costOf(closed),
    openMicros: costOf(open),
    topicsMicros: costOf(open, 'turnSeconds'),
    addedPercent: 100 * (costOf(open) / costOf(closed) - 1),
    // What the same comparison gives for two windows in which nobody watches.
    noisePercent: 100 * Math.abs(costOf(closed.slice(0, 1)) / costOf(closed.slice(1, 2)) - 1),
    closedPace: total(closed, 'frameSeconds') / total(closed, 'wallSeconds'),
    openPace: total(open, 'frameSeconds') / total(open, 'wallSeconds'),
    frameP99Ms: Math.max(...open.map(({ frameP99Ms }) => frameP99Ms)),
  }));
}
