import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { XMLValidator } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { generateRoster } from '../../actors/roster.ts';
import { Simulation } from '../../harness/sim/simulation.ts';
import { Atlas } from '../../src/atlas/atlas.ts';
import { distance, pathLength, pointOf } from '../../src/atlas/space.ts';
import { readCaptures } from '../../src/cli/capture.ts';
import { readLinkFiles } from '../../src/cli/travel/link-file.ts';
import { readTracks, trackOf, walkIn } from '../../src/cli/travel/tracks.ts';
import { labelOf, Recorder } from '../../src/recording/recorder.ts';
import { replayRecording } from '../../src/recording/replay.ts';
import { placeOf } from '../../src/travel/passages.ts';
import { botsys, expectBadInput, scratchFolder } from '../cli/botsys.ts';
import { testWorld, wholeWorld, zoneLayout } from '../support/worlds.ts';

const [atlas, at] = [await testWorld(), zoneLayout(1)];
const written = ({ x, y, z }) => `[${x}, ${y}, ${z}]`;
const fileOf = (points, more = '') =>
  `- name: <a & b>\n  map: 0\n  points:\n${points.map((point) => `    - ${written(point)}\n`).join('')}${more}`;
const read = (text) => readLinkFiles([join(scratchFolder({ 'links.yaml': text }), 'links.yaml')], atlas);

test('path explains a route, draws it, and takes a link', async () => {
  const cwd = scratchFolder({ 'links.yaml': fileOf([at.mesaTop, at.start]) });
  const from = Object.values(placeOf(at.mesaTop)).join();
  const flags = ['--atlas', (await wholeWorld()).path, '--no-flights'];
  const { status, stdout } = await botsys(
    ['path', from, 'port2', ...flags, '--links', 'links.yaml', '--svg', 'route.svg'],
    { cwd },
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/link .* <a & b>\n.*foot.*\n.*ship .* leaves every/);
  expect(stdout).toMatch(/#{5}/);
  const svg = readFileSync(join(cwd, 'route.svg'), 'utf8');
  expect([XMLValidator.validate(svg), svg.includes('&lt;a &amp; b&gt;')]).toEqual([true, true]);
  expect(await botsys(['path', from, 'port2', ...flags, '--json'])).toMatchObject({
    status: 1,
    stdout: '{"noRoute":"unreachable"}\n',
  });
  expectBadInput(await botsys(['path', 'start1', '0,9000,9000,0', ...flags]), /no ground near 0,9000,9000,0/);
});

test('a link may go both ways, and a file may have none', async () => {
  const paths = await read(fileOf([at.start, at.townSquare], '  bothWays: yes\n'));
  expect(paths.map(({ points }) => points[0])).toEqual([at.start, at.townSquare].map(pointOf));
  expect(await read('# none yet\n')).toEqual([]);
});

test.each([
  [fileOf([at.start]), /links.yaml:3: points: Expected at least two/],
  [
    fileOf([at.start, { ...at.townSquare, z: at.townSquare.z + 9 }]),
    /links.yaml:5: .*The ground there is at z = /,
  ],
  [fileOf([at.start, { ...at.start, z: at.start.z + 9 }, at.townSquare]), /links.yaml:5: .*too steep/],
  [fileOf([at.start, { ...at.start, y: 'west' }]), /links.yaml:5: points: Expected \[x, y, z\]/],
  [
    fileOf([at.start, at.townSquare]).replace('map: 0', 'map: 7'),
    /links.yaml:2: map: The atlas has no map 7/,
  ],
  [fileOf([at.start, at.townSquare], '  bothways: yes\n'), /did you mean bothWays/],
  ['name: one\n', /Expected a list of links/],
])('a fault in a file of links is named with its line: %#', async (text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});

test("a walk is taken from the walker's recording or an onlooker's, and a recording holds the links", async () => {
  const file = join(scratchFolder(), 'walk.rec');
  const linked = atlas.withAdditions({ footpaths: await read(fileOf([at.mesaTop, at.start])) });
  const roster = generateRoster({ atlas, seed: 1, bots: 2, activity: { type: 'idle' } });
  const recorder = new Recorder({
    atlas: labelOf(linked, { atlas: atlas.path, bots: 2 }),
    file,
    onNotice: () => {},
  });
  const simulation = await Simulation.start({ atlas: linked, roster, seed: 1, recorder });
  const [{ name }] = roster;
  await simulation.run(5);
  simulation.fleet.control({
    bot: name,
    command: 'replace',
    activity: { type: 'idle', at: pointOf(at.mailbox) },
  });
  await simulation.run(20);
  simulation.realm.stage.teleport(name, at.mesaTop);
  simulation.fleet.control({
    bot: name,
    command: 'replace',
    activity: { type: 'travel', to: placeOf(at.start) },
  });
  await simulation.run(5);
  simulation.close();
  await recorder.close();

  const tracks = await readTracks([file]);
  const { points } = walkIn(trackOf(tracks, name.toUpperCase()), 0, 24);
  expect(distance(points.at(-1), at.mailbox)).toBeLessThan(4);
  expect(points.length).toBeLessThan(pathLength(points) / 3);
  expect(() => walkIn(trackOf(tracks, name))).toThrow(/teleported/);
  expect(() => trackOf(tracks, 'nobody')).toThrow(name);

  const decoded = readCaptures([file]);
  let capture = '';
  for await (const packet of decoded)
    if (packet.client !== name) capture += `${JSON.stringify({ ...packet, knew: undefined })}\n`;
  const { stdout } = await botsys(['link', 'seen.jsonl', '--to', '20s'], {
    cwd: scratchFolder({ 'seen.jsonl': capture }),
  });
  expect(parse(stdout)).toMatchObject([{ map: 0 }]);
  expect(distance((await read(stdout))[0].points.at(-1), points.at(-1))).toBeLessThan(0.1);
  expect(await replayRecording(file, {}, async ({ path }) => Atlas.open(path))).toMatchObject({
    identical: true,
  });
});
