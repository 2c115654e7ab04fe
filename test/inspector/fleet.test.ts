import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { InjectedFault } from '../../harness/sim/faults/faults.ts';
import { levelBands } from '../../src/inspector/fleet/overview/level-bands.ts';
import { parseSearch, toggled } from '../../src/inspector/fleet/search.ts';
import { labelOf, Recorder } from '../../src/recording/recorder.ts';
import { testWorld } from '../support/worlds.ts';
import { hasChromium, soon } from './browser.ts';
import { TOKEN, theatre } from './stage.ts';

describe('the filter', () => {
  const common = { session: 'inWorld', life: 'alive', activity: 'grind', tasks: [] };
  const rows = [
    { ...common, name: 'Maren', class: 'mage', spec: 'frost', level: 12, zone: 'Amber Vale' },
    { ...common, name: 'Tobin', class: 'priest', spec: 'holy', level: 4, zone: 'Amber Vale', life: 'ghost' },
    {
      ...common,
      name: 'Ulric',
      class: 'mage',
      spec: 'fire',
      level: 30,
      session: 'parked',
      trouble: 'broken',
    },
  ];

  test.each([
    ['', ['Maren', 'Tobin', 'Ulric']],
    ['amber MAGE', ['Maren']],
    ['mage level>20', ['Ulric']],
    ['ghost', ['Tobin']],
    ['broken', ['Ulric']],
    ['Ma*', ['Maren']],
    ['tob,ulr', ['Tobin', 'Ulric']],
    ['zone="Amber Vale" class!=mage', ['Tobin']],
    ['undefined', []],
  ])('%j finds %j', (query, names) => {
    expect(rows.filter(parseSearch(query).matches).map(({ name }) => name)).toEqual(names);
  });

  test('says what is wrong with a condition, and keeps to the others', () => {
    const { matches, error } = parseSearch('levle=3 class=priest');
    expect(error).toContain('level');
    expect(rows.filter(matches)).toEqual([rows[1]]);
  });

  test('says that there are too many conditions, and keeps to the first', () => {
    const { matches, error } = parseSearch(`${'class=priest '.repeat(20)} class=mage`);
    expect(error).toBe('a selector may have 20 conditions at most');
    expect(rows.filter(matches)).toEqual([rows[1]]);
  });

  test("takes a chart's condition in place of its own, and drops it at a second click", () => {
    expect(toggled('level>3 zone="Amber Vale"', 'level', '6-10')).toBe('zone="Amber Vale" level=6-10');
    expect(toggled('mage level=6-10', 'level', '6-10')).toBe('mage');
  });
});

test('bands of levels hold every level, and there are 8 to 12 of them', () => {
  for (let lowest = 1; lowest <= 60; lowest++)
    for (let highest = lowest; highest <= 60; highest++) {
      const bands = levelBands(lowest, highest);
      const holds = bands[0][0] >= 1 && bands[0][0] <= lowest && bands.at(-1)[1] >= highest;
      expect(holds && bands.length >= 8 && bands.length <= 12, `${lowest} to ${highest}`).toBe(true);
    }
});

describe.skipIf(!hasChromium)('the Fleet view', () => {
  const { stage } = theatre();

  test('is searched, sorted, filtered and left by keyboard, in both themes', async () => {
    const { open, roster, names, simulation, run, bot } = await stage({ bots: 30 });
    const inOrder = names.toSorted();
    const page = await open('', { colorScheme: 'dark' });
    const listed = () => page.locator('tbody a').allTextContents();
    const focused = () => page.evaluate(() => document.activeElement.textContent);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };

    await soon(async () => (await listed())[0]).toBe(inOrder[0]);
    expect((await listed()).length).toBeLessThan(names.length);
    await soon(() => page.title()).toBe('Fleet · botsys');
    await press('f', 'ArrowDown', 'End');
    await soon(focused).toBe(inOrder.at(-1));
    await press('ArrowUp');
    await soon(focused).toBe(inOrder.at(-2));

    await page.getByRole('button', { name: 'Name', exact: true }).press('Enter');
    await soon(async () => (await listed())[0]).toBe(inOrder.at(-1));
    await press('f');
    await page.keyboard.type('class=mage');
    const mages = inOrder.filter((name) => roster[names.indexOf(name)].class === 'mage').reverse();
    await soon(listed).toEqual(mages);
    await page.reload();
    await soon(listed).toEqual(mages);

    // The row under the pointer stays there, though its bot now sorts first.
    await page.getByRole('button', { name: 'Activity', exact: true }).click();
    await page.getByRole('link', { name: mages[0] }).hover();
    simulation.fleet.control({ command: 'replace', bot: mages[0], activity: { type: 'grind' } });
    const grinding = page.getByRole('button', { name: 'grind 1' });
    await run(10, () => bot(mages[0]).summary().activity === 'grind');
    await grinding.waitFor();
    expect((await listed()).at(-1)).toBe(mages[0]);
    await grinding.hover();
    await soon(async () => (await listed())[0]).toBe(mages[0]);
    await grinding.click();
    await soon(listed).toEqual([mages[0]]);

    const look = () =>
      page.evaluate(() => ({
        page: getComputedStyle(document.body).backgroundColor,
        overflows: [...document.querySelectorAll('html, .panel-body')].some(
          (box) => box.scrollWidth > box.clientWidth,
        ),
        barHeight: document.querySelector('header').offsetHeight,
      }));
    expect(await look()).toEqual({ page: 'rgb(12, 16, 23)', overflows: false, barHeight: 44 });
    await page.getByRole('radio', { name: 'System' }).press('ArrowRight');
    await soon(look).toEqual({ page: 'rgb(243, 241, 236)', overflows: false, barHeight: 44 });

    await press('/');
    await page.keyboard.type(inOrder[7].slice(0, -1).toLowerCase());
    await press('Enter');
    await soon(() => page.title()).toBe(`${inOrder[7]} · botsys`);
    await page.getByRole('heading', { level: 1, name: inOrder[7] }).waitFor();
    await press('1');
    await soon(listed).toEqual([mages[0]]);
  });

  test('leads from a crash, shown as text, to its bot and its recordings', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'botsys-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const atlas = await testWorld(1);
    const recorder = new Recorder({
      atlas: labelOf(atlas, { worldSeed: 1, bots: 2 }),
      flightFolder: join(folder, 'flights'),
      folder: join(folder, 'recordings'),
      onNotice: () => {},
    });
    const faults = [];
    const tap = ({ account }) => ({
      framed() {
        if (account === 'BOT2' && faults.length > 0) throw faults.pop();
      },
    });
    const { open, names, run, gateway } = await stage({ bots: 2, atlas, recorder, tap, host: { recorder } });
    await run(2);
    faults.push(new InjectedFault('<img src=x> broke'));
    await run(1);
    await soon(() => recorder.saved()).toHaveLength(1);

    const page = await open();
    await page.getByRole('button', { name: 'Crashed: <img src=x> broke' }).click();
    await page.getByRole('button', { name: 'In the table' }).click();
    await soon(() => page.locator('tbody a').allTextContents()).toEqual([names[1]]);
    await page.getByRole('button', { name: `Save ${names[1]}'s last minutes` }).click();
    await soon(() => page.locator('.trouble-details').innerText()).toMatch(/saved.*crash/s);
    const [saved, crash] = await recorder.saved();
    expect([saved.kind, crash.kind]).toEqual(['saved', 'crash']);
    expect(await page.locator('.recording code').last().textContent()).toContain(crash.path);
    const downloading = page.waitForEvent('download');
    await page.getByRole('button', { name: `Download ${crash.file}` }).click();
    expect(readFileSync(await (await downloading).path())).toEqual(readFileSync(crash.path));

    const byPath = await fetch(`${gateway.url}/api/recordings/..%2Fflights%2F${crash.file}?token=${TOKEN}`);
    expect(await byPath.json()).toMatchObject({ error: 'unknown_recording' });
  });
});
