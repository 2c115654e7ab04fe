import { readdirSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { botsys, launch, scratchFolder } from '../cli/botsys.ts';
import { recordedRun } from '../support/recorded-run.ts';
import { hasChromium, launchChromium, openPage, soon } from './browser.ts';

const READY = /^botsys ready on \S+\n(\S+)\n/;

describe.skipIf(!hasChromium)('replay --inspect', () => {
  test('an operator scrubs a recording forwards and then backwards, and sees what a bot was', async () => {
    const { file, names } = await recordedRun();
    const cwd = scratchFolder();
    const { child, ended, printed } = launch(['replay', file, '--inspect'], { cwd });
    const [[, link], browser] = await Promise.all([printed(READY), launchChromium()]);
    onTestFinished(() => browser.close());
    const page = await openPage(browser, link);
    const row = page.getByRole('row').filter({ hasText: names[1] });
    const shows = (locator, text) => soon(() => locator.innerText()).toMatch(text);
    const time = page.getByRole('timer');
    const slider = page.getByRole('slider', { name: 'Time in the recording' });
    const { x, y, width, height } = await slider.boundingBox();
    const dragTo = (share) => page.mouse.move(x + share * width, y + height / 2, { steps: 3 });

    // The button stays down: the table follows the drag.
    await dragTo(0.1);
    await page.mouse.down();
    await dragTo(0.8);
    await shows(row, /idle/);
    await shows(time, /^1:04/);
    await dragTo(0.25);
    await shows(row, /grind/);
    await shows(time, /^0:20/);
    await page.mouse.up();

    await page.getByRole('button', { name: `0:50 ${names[1]} was assigned idle` }).click();
    await shows(time, /^0:50\.00/);
    await slider.focus();
    await page.keyboard.press(',');
    await shows(time, /^0:49\.95/);
    await page.keyboard.press('Shift+ArrowLeft');
    await shows(time, /^0:39\.95/);
    await page.keyboard.press('Shift+ArrowLeft');
    await shows(time, /^0:29\.95/);

    await page.keyboard.press('b');
    await page.getByRole('button', { name: 'Crash', exact: true }).click();
    await page.keyboard.press('Escape');
    await page.keyboard.press('p');
    const notice = page.getByRole('group', { name: 'Time' }).getByRole('status');
    await shows(notice, `${names[1]} crashed: boom`);
    await shows(time, /^0:30\.00/);

    // Its chart goes with the scrubber, though each seek makes the bot anew.
    await notice.getByRole('link', { name: names[1] }).click();
    const litIn = (activity) => page.getByLabel(`Activity ${activity}`).locator('[aria-current]').first();
    const clickAt = (share) => page.mouse.click(x + share * width, y + height / 2);
    await clickAt(0.8);
    await litIn('idle').waitFor();
    await clickAt(0.25);
    await litIn('grind').waitFor();
    expect(await litIn('idle').count()).toBe(0);

    await page.close();
    child.kill('SIGTERM');
    const { status, stderr } = await ended;
    expect([status, readdirSync(cwd)]).toEqual([0, []]);
    expect(stderr).toContain('paused: crashed: boom');
    expect(stderr).not.toContain(new URL(link).searchParams.get('token'));
  });
});

test('a run that is paused still logs its bots out on a signal', async () => {
  const { child, ended, printed } = launch(['start', '--port', '0', '--bots', '1']);
  const [, link] = await printed(READY);
  const { stdout } = await botsys(['console', '--url', link, '--json', '-c', 'step 10s']);
  expect(JSON.parse(stdout)).toMatchObject({ paused: true });
  child.kill('SIGTERM');
  const { status, stderr } = await ended;
  expect(status).toBe(0);
  expect(stderr).toMatch(/1 logged out/);
});
