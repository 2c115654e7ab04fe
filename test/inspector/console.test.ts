import { describe, expect, test } from 'vitest';
import { hasChromium, soon } from './browser.ts';
import { theatre } from './stage.ts';

const HTML = '<img src=x onerror=alert(1)><b>bold</b>';

describe.skipIf(!hasChromium)("the console's drawer", () => {
  const { stage } = theatre();

  test("an operator replaces a bot's Activity by keyboard alone, and HTML stays text", async () => {
    const { open, names, run, logged, bot } = await stage({ bots: 2 });
    const page = await open();
    const { keyboard } = page;
    const drawer = page.getByRole('region', { name: 'Console' });
    const answers = drawer.getByRole('log');
    const input = drawer.getByRole('combobox');
    const row = page.getByRole('main').getByRole('row').filter({ hasText: names[1] });
    const reads = (text) => soon(() => input.inputValue()).toBe(text);
    const completes = async (typed, whole) => {
      await keyboard.type(typed);
      await keyboard.press('Tab');
      await reads(whole);
    };
    await row.getByText('idle').waitFor();

    await keyboard.press('`');
    await input.waitFor();
    await completes('repl', 'replace ');
    await completes(names[1].slice(0, -1).toLowerCase(), `replace ${names[1]} `);
    await keyboard.type('g');
    await drawer.getByRole('option', { name: /^grind Kills and loots/ }).waitFor();
    await keyboard.press('ArrowDown');
    await drawer.getByRole('option', { name: /^grind/, selected: true }).waitFor();
    await keyboard.press('Enter');
    await completes('unt', `replace ${names[1]} grind untilLevel=`);
    await keyboard.type('5\n');
    await answers.getByRole('link', { name: names[1] }).waitFor();
    await run(10, () => bot(names[1]).summary().activity === 'grind');
    expect(bot(names[1]).detail().assignment).toMatchObject({ type: 'grind', untilLevel: 5 });
    await row.getByText('grind').waitFor();
    const order = `replace ${names[1]} grind untilLevel=5`;
    expect(logged.filter((line) => line.includes(order))).toHaveLength(1);

    await keyboard.type(`say ${names[0]} ${HTML}\n`);
    await soon(() => answers.getByText(HTML).count()).toBe(2);
    const { account } = bot(names[0]).mind;
    account.name = HTML;
    await keyboard.type('bots\n');
    await answers.getByRole('table').getByRole('link', { name: HTML }).waitFor();
    account.name = names[0];
    expect(await page.locator('img[src=x], b').count()).toBe(0);

    await keyboard.type('watch all\n');
    await answers.getByText('Watching all').waitFor();
    await keyboard.press('Control+c');
    await answers.getByText('Stopped.').waitFor();
    await keyboard.press('Escape');
    await drawer.waitFor({ state: 'detached' });

    await page.reload();
    await row.waitFor();
    await keyboard.press('`');
    await input.waitFor();
    for (let times = 0; times < 4; times++) await keyboard.press('ArrowUp');
    await reads(order);
    const { height } = await drawer.boundingBox();
    await drawer.getByRole('separator').press('ArrowUp');
    await soon(async () => (await drawer.boundingBox()).height).toBe(height + 40);
  });
});
