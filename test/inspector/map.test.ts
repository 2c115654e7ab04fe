import { describe, expect, test } from 'vitest';
import { flatDistance, gridEdge, gridOf, TILE_YARDS } from '../../src/atlas/space.ts';
import { cornerHeight, liquidAt } from '../../src/atlas/terrain-cells.ts';
import { liveSubject } from '../../src/gateway/subject.ts';
import { dungeonOf, expedition } from '../dungeon/stage.ts';
import { hasChromium, soon } from './browser.ts';
import { theatre } from './stage.ts';

const addressOf = async (page) =>
  Object.fromEntries(new URLSearchParams(await page.evaluate(() => location.hash.slice(1))));

/** Where a spot is on the screen, when the map has `middle` in its middle and `span` yards across its height. */
async function onScreen(page, { middle, span }, { x, y }) {
  const box = await page.getByRole('application').boundingBox();
  const scale = box.height / span;
  return [box.x + box.width / 2 + (middle.y - y) * scale, box.y + box.height / 2 + (middle.x - x) * scale];
}

/** The red, green, blue and alpha of each pixel in a square about a spot, on the ground or on what lies over it. */
async function pixelsAt(page, layer, view, spot, radius = 0) {
  const canvas = page
    .getByRole('application')
    .locator('canvas')
    .nth(layer === 'ground' ? 0 : 1);
  const bytes = await canvas.evaluate(
    (element, [x, y, radius]) => {
      const { left, top } = element.getBoundingClientRect();
      const side = 2 * radius + 1;
      return [...element.getContext('2d').getImageData(x - left - radius, y - top - radius, side, side).data];
    },
    [...(await onScreen(page, view, spot)), radius],
  );
  return Array.from({ length: bytes.length / 4 }, (_, at) => bytes.slice(4 * at, 4 * at + 4));
}

const hasInk = (pixels, ink) =>
  pixels.some((pixel) => pixel[3] > 150 && ink.every((channel, at) => Math.abs(channel - pixel[at]) < 8));
const inkOf = (page, token) =>
  page.evaluate((token) => {
    const probe = document.body.appendChild(document.createElement('i'));
    probe.style.color = `var(--${token})`;
    return getComputedStyle(probe).color.match(/\d+/g).map(Number);
  }, token);

describe.skipIf(!hasChromium)('the map', () => {
  const { stage, show } = theatre();

  test('follows a party through the portal and along the dungeon, to the death of its boss', async () => {
    const { map, boss, along, survey } = dungeonOf(1);
    const lair = along(70);
    const run = await expedition(1, { spawns: [{ entry: boss, ...lair }] });
    const { fleet } = run.simulation;
    const { open } = await show(liveSubject('embedded', fleet, {}));
    const tank = () => fleet.bots.get('alda').client.view;
    const span = 200;
    const following = () => ({ middle: tank().self, span });
    const nameOf = (table, id) => run.atlas.find(table, id).name;

    const page = await open(`view=map&bot=Alda&span=${span}&inset=off`, { colorScheme: 'dark' });
    await page.getByRole('application', { name: `Map of ${nameOf('maps', tank().map)}` }).waitFor();
    const inView = page.getByRole('region', { name: 'In view' });
    await inView.getByRole('button', { name: `${nameOf('maps', map)} portal` }).waitFor();

    const isInside = ({ client: { view } }) => view.inWorld && view.map === map;
    expect(await run.run(90, () => [...fleet.bots.values()].every(isInside))).toBe(true);
    await page.getByRole('application', { name: `Map of ${nameOf('maps', map)}` }).waitFor();
    await soon(() => inView.getByRole('region', { name: 'Bots' }).getByRole('button').count()).toBe(5);
    const [warrior, hostile] = [await inkOf(page, 'warrior'), await inkOf(page, 'bad')];
    const isDrawn = async (ink, spot) => hasInk(await pixelsAt(page, 'live', following(), spot, 3), ink);
    const isFloor = async (spot) => (await pixelsAt(page, 'ground', following(), spot))[0][3] === 255;
    await soon(() => isDrawn(warrior, tank().self)).toBe(true);
    await soon(() => isFloor(along(35))).toBe(true);
    expect(await isFloor({ x: tank().self.x + 0.45 * span, y: tank().self.y - 0.55 * span })).toBe(false);

    // The view goes with the tank, so the boss is drawn where it stands from there.
    expect(await run.run(90, () => flatDistance(tank().self, survey.start) > 15)).toBe(true);
    const card = page.getByRole('region', { name: 'Selected bot' });
    await card.getByText('0 of 1 slain').waitFor();
    await soon(() => isDrawn(hostile, lair)).toBe(true);
    expect(await isDrawn(warrior, tank().self)).toBe(true);
    const creatures = inView.getByRole('region', { name: 'Creatures and players' });
    await creatures.getByRole('button', { name: `${nameOf('creatures', boss)} level` }).waitFor();

    expect(await run.run(180, () => fleet.parties.of('Alda').expedition.slain.has(boss))).toBe(true);
    await creatures.getByRole('button', { name: `${nameOf('creatures', boss)} dead` }).waitFor();
    await card.getByText('1 of 1 slain').waitFor();
    const corpse = [...tank().units.values()].find(({ entry }) => entry === boss);
    await soon(() => isDrawn(hostile, corpse)).toBe(false);
  });

  test('shows land and water where they are, and is worked by pointer and keyboard', async () => {
    const { open, atlas, names, bot } = await stage({ bots: 1 });
    const { self, map } = bot(names[0]).client.view;
    const [gridX, gridY] = [gridOf(self.x), gridOf(self.y)];
    const { terrain } = atlas.ground(map, gridX, gridY);
    const cells = Array.from({ length: 128 ** 2 }, (_, at) => [at >> 7, at & 127]);
    const wet = cells.filter((cell) => liquidAt(terrain, ...cell) > cornerHeight(terrain, ...cell) + 2);
    const [row, column] = wet[wet.length >> 2];
    const lake = {
      x: gridEdge(gridX) - (row * TILE_YARDS) / 128,
      y: gridEdge(gridY) - (column * TILE_YARDS) / 128,
    };
    const view = { middle: { x: gridEdge(gridX + 0.5), y: gridEdge(gridY + 0.5) }, span: 600 };

    const page = await open(`view=map&map=${map}&x=${view.middle.x}&y=${view.middle.y}&span=600&inset=off`);
    const groundAt = async (spot) => (await pixelsAt(page, 'ground', view, spot))[0];
    await soon(async () => (await groundAt(lake))[3]).toBe(255);
    const [red, , blue] = await groundAt(lake);
    expect(blue).toBeGreaterThan(red + 20);

    const at = await onScreen(page, view, self);
    await page.mouse.move(...at);
    await page.getByRole('tooltip').getByText(names[0]).waitFor();
    await page.mouse.click(...at);
    const follow = page.getByRole('region', { name: 'Selected bot' }).getByRole('button', { name: 'Follow' });
    expect(await follow.getAttribute('aria-pressed')).toBe('false');

    // Zooming keeps to the followed bot, and dragging lets it go.
    await page.keyboard.press('f');
    await soon(() => follow.getAttribute('aria-pressed')).toBe('true');
    await page.mouse.wheel(0, -200);
    await soon(async () => Number((await addressOf(page)).span)).toBeLessThan(120);
    expect(await follow.getAttribute('aria-pressed')).toBe('true');
    await page.mouse.down();
    await page.mouse.move(at[0], at[1] + 100, { steps: 2 });
    await page.mouse.up();
    await soon(async () => Number((await addressOf(page)).x)).toBeGreaterThan(self.x + 8);
    expect(await follow.getAttribute('aria-pressed')).toBe('false');
    await page.keyboard.press('ArrowLeft');
    await soon(async () => Number((await addressOf(page)).y)).toBeGreaterThan(self.y + 5);

    await page.keyboard.press('Escape');
    await follow.waitFor({ state: 'detached' });
    await page
      .getByRole('region', { name: 'In view' })
      .getByRole('button', { name: names[0] })
      .press('Enter');
    await follow.waitFor();
  });
});
