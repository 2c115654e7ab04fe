import { describe, expect, test } from 'vitest';
import { Clock } from '../../src/gateway/clock/clock.ts';
import { ConsoleSession } from '../../src/gateway/console/session.ts';
import { hasChromium, soon } from './browser.ts';
import { theatre } from './stage.ts';

/** Stands in for Stately's hosted viewer: it greets its opener as the library's receiver does, and keeps what it is sent. */
const MOCK_VIEWER = `<link rel="icon" href="data:,"><script>
  heard = [];
  addEventListener('message', ({ data }) => heard.push(data));
  opener.postMessage({ type: '@statelyai.connected' }, '*');
</script>`;

describe.skipIf(!hasChromium)("a bot's page", () => {
  const { stage } = theatre();

  test('its chart follows it from state to state, and into another Activity', async () => {
    const { open, names, bot, subject, gateway, run } = await stage({
      bots: 1,
      activity: { type: 'grind' },
      extend: (subject) => Object.assign(subject, { clock: new Clock(subject, { log: { info() {} } }) }),
    });
    const [name] = names;
    const page = await open(`view=bot&bot=${name}&tab=timeline`);
    const state = (path) => page.getByLabel(path, { exact: true });
    const lit = (path) => state(path).and(page.locator('[aria-current]'));
    const stateOf = (depth) => bot(name).layers[depth]?.snapshot.value;

    await run(120, () => stateOf(2) === 'stalking');
    await lit('grind.hunt').waitFor();
    await lit('hunt.stalking').waitFor();
    const place = await state('hunt.fighting').boundingBox();
    await run(120, () => stateOf(2) === 'fighting' && stateOf(3) === 'attacking');
    await lit('hunt.fighting').waitFor();
    await lit('fight.attacking').waitFor();
    expect(await lit('hunt.stalking').count()).toBe(0);
    expect(await state('hunt.fighting').boundingBox()).toEqual(place);
    expect(await page.getByLabel('Objective hunt').locator('[data-mark=taken]').textContent()).toContain(
      'noticed',
    );

    // By keyboard: from the live state to its neighbour.
    await page.getByLabel('Task stack').focus();
    for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await page
      .getByLabel(/^State fight\./)
      .getByRole('row', { name: /clear → attacking/ })
      .waitFor();
    await page.keyboard.press('Escape');
    await state('fight.closing').click();
    await page.getByRole('button', { name: 'Break here' }).click();
    await state('fight.closing').and(page.locator('[data-breakpoint]')).waitFor();
    await page.getByRole('button', { name: 'Break here' }).click();
    await page.getByRole('button', { name: 'Open goTo' }).click();
    await state('goTo.goingRound').waitFor();
    await page.getByRole('button', { name: 'Back to what it is doing' }).click();

    const said = '<img src=x onerror=alert(1)>';
    bot(name).client.send('CMSG_MESSAGECHAT', { type: 0, language: 7, text: said });
    await page.getByRole('button', { name: /CMSG_MESSAGECHAT/ }).click();
    await page.locator('.timeline-fields').getByText(said).waitFor();

    // Why holds still from one Objective to the next, and keeps what the last choice compared.
    await page.getByRole('tab', { name: 'Why' }).click();
    const why = page.getByRole('tabpanel');
    await why.getByText('Cheapest wins').first().waitFor();
    const whyGrind = () => why.getByRole('heading', { name: 'Why grind' }).boundingBox();
    const stood = await whyGrind();
    await run(60, () => stateOf(1) === 'collect');
    await why
      .getByText(/^Earlier, to kill/)
      .first()
      .waitFor();
    expect(await whyGrind()).toEqual(stood);

    await page.getByRole('button', { name: 'Activity grind', exact: true }).click();
    await page.getByRole('combobox', { name: 'Activity' }).selectOption('quest');
    await page.getByLabel('Until level').fill('many');
    await page.keyboard.press('Enter');
    await page.getByRole('alert').getByText('untilLevel').waitFor();
    await page.getByLabel('Until level').fill('9');
    await page.keyboard.press('Enter');
    await page.getByLabel('Until level').waitFor({ state: 'detached' });
    await run(120, () => bot(name).summary().activity === 'quest');
    await state('quest.choosing').waitFor();
    expect(bot(name).detail().assignment).toMatchObject({ type: 'quest', untilLevel: 9 });
    await run(60, () => stateOf(1) !== 'choosing');
    await lit(`quest.${stateOf(1)}`).waitFor();
    expect(await state('grind.choosing').count()).toBe(0);

    const viewer = `${gateway.url}/mock-viewer`;
    await page
      .context()
      .route(viewer, (route) => route.fulfill({ contentType: 'text/html', body: MOCK_VIEWER }));
    await new Promise((send) =>
      new ConsoleSession(subject, { isBehind: false, send }, { info() {} }).run(
        1,
        `stately name=${name} viewer=${viewer}`,
      ),
    );
    await page.getByRole('button', { name: 'Stately: on' }).click();
    const opening = page.waitForEvent('popup');
    await page.getByRole('button', { name: 'Open the viewer' }).click();
    const mock = await opening;
    const heard = () => mock.evaluate(() => globalThis.heard?.map(({ type, name }) => name ?? type));
    await soon(heard).toEqual(expect.arrayContaining(['session', 'quest', '@xstate.snapshot']));
    const before = stateOf(1);
    await run(120, () => stateOf(1) !== before);
    await soon(heard).toContain('@xstate.event');
    await page.getByRole('button', { name: 'Detach' }).click();
    await soon(heard).toContain('@statelyai.disconnected');
  });
});
