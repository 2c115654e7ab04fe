import { describe, expect, test } from 'vitest';
import { flatDistance, pointOf } from '../../src/atlas/space.ts';
import { speak } from '../../src/client/chat.ts';
import { ChatType } from '../../src/protocol/constants/chat.ts';
import { hasChromium, setHidden, soon } from './browser.ts';
import { theatre } from './stage.ts';

/** The share of a part of the page that is the green of turf, and the blue of a mage. */
async function coloursIn(page, clip) {
  const png = await page.screenshot({ clip });
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, image.width, image.height);
      const shares = { turf: 0, mage: 0 };
      for (let at = 0; at < data.length; at += 4) {
        const [red, green, blue] = data.subarray(at);
        if (green > red + 5 && green > blue + 25) shares.turf += 4 / data.length;
        if (blue > red + 50 && blue > green) shares.mage += 4 / data.length;
      }
      return shares;
    },
    [...png],
  );
}

describe.skipIf(!hasChromium)('the 3D view', () => {
  const { stage } = theatre();

  test('draws the bot on the ground, takes its plate along with it, and frees its context', async () => {
    const { open, names, bot, run } = await stage({ bots: 1, class: 'mage', activity: { type: 'grind' } });
    const { client } = bot(names[0]);
    const page = await open(`view=bot&bot=${names[0]}`, { colorScheme: 'light', hasWebGl: true });
    const view = page.getByLabel(`3D view of ${names[0]}`);
    const plate = view.locator('.follow-plate[data-role=self]');
    const isUnderItsPlate = async () => {
      const { x, y, width, height } = await plate.boundingBox();
      const { turf, mage } = await coloursIn(page, {
        x: x + width / 2 - 25,
        y: y + height,
        width: 50,
        height: 50,
      });
      return turf > 0.3 && mage > 0.04;
    };
    await soon(isUnderItsPlate).toBe(true);
    expect(await plate.textContent()).toContain(names[0]);

    const start = pointOf(client.view.self);
    await run(120, () => flatDistance(start, client.view.self) > 40 && client.view.attackers.size > 0);
    speak(client, { type: ChatType.say, text: '<img src=x> ouch' });
    await run(0.3);
    await plate.getByText('<img src=x> ouch').waitFor();
    const foe = client.atlas.find('creatures', client.view.units.get(client.view.selection).entry);
    await view.getByLabel('Target').getByText(foe.name).waitFor();
    await soon(isUnderItsPlate).toBe(true);

    const context = await view.locator('canvas').evaluateHandle((canvas) => canvas.getContext('webgl2'));
    await page.keyboard.press('1');
    await page.waitForFunction((gl) => gl.isContextLost(), context);
  });

  test('says so where there is no WebGL, when the bot has logged out, and when it has left the fleet', async () => {
    const { open, names, simulation, run, online } = await stage({ bots: 1 });
    const page = await open(`view=bot&bot=${names[0]}`);
    await page.getByText('This browser has no WebGL 2.').waitFor();
    simulation.fleet.loader.bench(names[0].toLowerCase());
    await run(60, () => online().length === 0);
    await run(1);
    await page.getByText(`${names[0]} is not in the world`).waitFor();

    // As after a restart with fewer bots: the page opens its topics again, and is refused.
    simulation.fleet.bots.delete(names[0].toLowerCase());
    for (const isHidden of [true, false]) await setHidden(page, isHidden);
    await page.getByRole('heading', { name: names[0] }).waitFor({ state: 'detached' });
    await page.getByRole('alert').getByText(`no bot named ${names[0]}`).first().waitFor();
  });
});
