import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Hold } from '../../actors/bot-actor.ts';
import { InjectedFault } from '../../harness/sim/faults/faults.ts';
import { profileOf } from '../../profiles/catalog.ts';
import { createUnit, createWorldView } from '../../src/client/world-view.ts';
import { replay } from '../../src/index.ts';
import { FlightRecorder } from '../../src/recording/flight-recorder.ts';
import { RecordingPlayer } from '../../src/recording/player/recording-player.ts';
import { portraitOf, viewFrom } from '../../src/recording/portrait.ts';
import { labelOf, Recorder } from '../../src/recording/recorder.ts';
import { RecordingReader, RecordingWriter } from '../../src/recording/recording-file.ts';
import { EventKind, eventsOf } from '../../src/recording/segment.ts';
import { scratchFolder } from '../cli/botsys.ts';
import { fleetOf } from '../support/fleet.ts';
import { wholeWorld } from '../support/worlds.ts';

async function record(seconds, { during, ...options } = {}) {
  const folder = scratchFolder();
  const file = join(folder, 'run.rec');
  const atlas = await wholeWorld(1);
  const label = labelOf(atlas, { worldSeed: 1, bots: 1 });
  const recorder = new Recorder({
    atlas: label,
    file,
    flightFolder: join(folder, 'flights'),
    onNotice: () => {},
  });
  const world = await fleetOf({ atlas, recorder, activity: { type: 'grind' }, ...options });
  await world.run(seconds, () => void during?.(world));
  world.simulation.close();
  await recorder.close();
  return { ...world, file, folder };
}

function segmentsOf(file) {
  const reader = new RecordingReader(file);
  onTestFinished(() => reader.close());
  return [...reader.segments()];
}

async function rewrite(file, change) {
  const segments = segmentsOf(file);
  const writer = new RecordingWriter(file, { fingerprint: '', source: '', worldSeed: 1 });
  for (const segment of segments) writer.write(change(segment) ?? segment);
  await writer.close();
}

test('a run with faults replays identically, in both modes, and one bot alone', async () => {
  const { file, names } = await record(300, { faultsFor: 400, bots: 2 });
  const whole = { identical: true, firstDifference: null, endsEarly: null, changes: [] };
  const exact = await replay(file);
  expect(exact).toMatchObject({ ...whole, bots: 2 });
  expect(exact.frames).toBeGreaterThan(5900);
  expect(await replay(file, { mode: 'view' })).toMatchObject({ ...whole, bots: 2 });
  expect(await replay(file, { bot: names[1].toUpperCase() })).toMatchObject({ ...whole, bots: 1 });
  await expect(replay(file, { bot: 'Nobody' })).rejects.toThrow(`has no bot Nobody; it has ${names[0]}`);
});

test('frames in which a bot was held, or refused a route, replay too', async () => {
  const during = ({ simulation: { fleet, nowMs } }) => {
    if (nowMs % 400 === 0) fleet.loads.spend(2 ** 30);
    if (nowMs === 50) {
      const { frame } = fleet.loader;
      // The loader's frame comes right after the routes have been counted anew.
      fleet.loader.frame = (atMs) => {
        frame.call(fleet.loader, atMs);
        while (atMs % 1000 < 500 && fleet.surroundings.mayPlan());
      };
    }
  };
  const { file } = await record(30, { during });
  const events = segmentsOf(file).flatMap((segment) => [...eventsOf(segment)]);
  const holds = events.filter(({ kind }) => kind === EventKind.held).map(({ code }) => code);
  expect(new Set(holds)).toEqual(new Set(Object.values(Hold)));
  expect(events.some(({ kind, code }) => kind === EventKind.gated && code === 0)).toBe(true);
  expect((await replay(file)).firstDifference).toBeNull();
});

test('a charge that the bot sat out for longer, since its frames had been late, replays too', async () => {
  const during = ({ simulation: { fleet, nowMs } }) => {
    const { frame } = fleet;
    if (nowMs === 50) fleet.frame = () => frame.call(fleet, undefined, 60_000 - fleet.nowMs / 2);
  };
  const { file } = await record(60, { during, bots: 1, class: 'warrior', startLevel: 6 });
  const events = segmentsOf(file).flatMap((segment) => [...eventsOf(segment)]);
  expect(events.filter(({ kind }) => kind === EventKind.lagged).length).toBeGreaterThan(3);
  expect((await replay(file)).firstDifference).toBeNull();
});

test('a changed profile is reported at the first frame that differs, and the view mode does not mind', async () => {
  const { file, sent, roster } = await record(40, { class: 'mage', bots: 2 });
  for (const { lists } of roster.map(profileOf)) {
    const { buffs } = lists;
    onTestFinished(() => void Object.assign(lists, { buffs }));
    lists.buffs = [];
  }
  const [firstCast] = sent('CMSG_CAST_SPELL');
  const { identical, firstDifference } = await replay(file);
  expect(identical).toBe(false);
  expect(firstDifference).toMatchObject({
    bot: firstCast.bot,
    atSeconds: firstCast.atSeconds,
    frame: firstCast.atSeconds * 20,
  });
  expect(firstDifference.recorded).toMatch(/^CMSG_CAST_SPELL \{"spell":\d+/);
  expect((await replay(file, { mode: 'view' })).identical).toBe(true);
});

test('the view mode names what the packets no longer lead to, and needs no snapshot', async () => {
  const { file } = await record(70, { bots: 1 });
  await rewrite(
    file,
    ({ checkpoint }) => void (checkpoint && Object.assign(checkpoint, { snapshot: Buffer.of(1) })),
  );
  expect((await replay(file)).firstDifference.replayed).toMatch(/^cannot start from it/);
  expect((await replay(file, { mode: 'view' })).identical).toBe(true);
  await rewrite(
    file,
    ({ checkpoint }) => void checkpoint?.portrait.spells.push(...(checkpoint.continues ? [99] : [])),
  );
  expect((await replay(file, { mode: 'view' })).firstDifference).toMatchObject({
    recorded: 'spell 99: known',
    replayed: 'spell 99: none',
  });
});

test('a recording that is cut short replays up to the cut; a damaged one is not called identical', async () => {
  const { file } = await record(30, { bots: 1 });
  const bytes = readFileSync(file);
  writeFileSync(file, bytes.subarray(0, bytes.length / 2));
  const cut = await replay(file);
  expect(cut).toMatchObject({ identical: true, endsEarly: 'cut short' });
  expect(cut.frames).toBeGreaterThan(0);
  expect(cut.frames).toBeLessThan(590);
  const after = (record) => record + 8 + bytes.readUInt32LE(record);
  // In a body, and in a length, which then points past the end of the file.
  for (const at of [bytes.length - 200, after(after(12)) + 3]) {
    const damaged = Buffer.from(bytes);
    damaged[at] ^= 1;
    writeFileSync(file, damaged);
    expect(await replay(file)).toMatchObject({ identical: false, endsEarly: 'damaged' });
  }
});

test('a recording holds no account, password or session key', async () => {
  const secrets = new Map();
  const during = ({ simulation }) => {
    for (const { name, client } of simulation.fleet.bots.values())
      if (client.state.stream?.key) secrets.set(name, client.state.stream.key);
  };
  const change = ([entry]) => Object.assign(entry, { account: 'SESAME', password: 'SESAME' });
  const { file } = await record(70, { bots: 1, during, change });

  const snapshots = segmentsOf(file).flatMap(({ checkpoint }) =>
    checkpoint ? [inflateRawSync(checkpoint.snapshot)] : [],
  );
  expect([secrets.size, snapshots.length > 1]).toEqual([1, true]);
  const everything = Buffer.concat([readFileSync(file), ...snapshots]);
  for (const secret of ['SESAME', ...secrets.values()]) expect(everything.includes(secret)).toBe(false);
});

test("the flight recorder saves a crashed bot's last minutes, and they replay", async () => {
  let isDue = false;
  const tap = () => ({
    sent() {
      if (!isDue) return;
      isDue = false;
      throw new InjectedFault('boom');
    },
  });
  const during = ({ simulation }) => {
    isDue ||= simulation.seconds === 200;
  };
  const { folder, names } = await record(220, { bots: 1, tap, during });
  const [saved, ...more] = readdirSync(join(folder, 'flights'));
  expect([saved, more]).toEqual([expect.stringContaining(`${names[0]}-crash`), []]);
  const result = await replay(join(folder, 'flights', saved));
  expect(result).toMatchObject({ identical: true, crashes: [{ error: 'boom', reproduced: false }] });
  expect(result.frames / 20).toBeGreaterThan(40);
  expect(result.frames / 20).toBeLessThanOrEqual(120);
  expect((await replay(join(folder, 'flights', saved), { mode: 'view' })).identical).toBe(true);

  const player = await RecordingPlayer.open(join(folder, 'flights', saved), () => wholeWorld(1));
  onTestFinished(() => player.close());
  const crash = player.index.marks.find(({ kind }) => kind === 'crash');
  for (const atMs of [crash.atMs, player.index.fromMs]) {
    await player.seek(atMs);
    expect(player.nowMs).toBe(atMs);
    expect(player.bots.get(names[0].toLowerCase()).summary().session).toBe('inWorld');
  }
  expect(player.firstDifference).toBeUndefined();
});

test('in a large fleet, a bot in a lull takes the place of one that is watched', async () => {
  const recorder = new Recorder({
    atlas: { fingerprint: '', source: '' },
    flightFolder: scratchFolder(),
    onNotice: () => {},
  });
  const tapes = Array.from({ length: 402 }, (_, index) => recorder.tapsFor({ name: `b${index}` })[0]);
  const off = () => tapes.flatMap(({ isOn }, index) => (isOn ? [] : index));
  expect(off()).toEqual([400, 401]);
  recorder.heed({ bot: 'b401', incident: 'lull' });
  expect(off()).toEqual([0, 400]);
});

test('more is kept of a suspect, for a while only', async () => {
  const flights = new FlightRecorder(scratchFolder(), { fingerprint: '', source: '' });
  const portrait = portraitOf(createWorldView());
  const checkpoint = { continues: true, class: 'mage', race: 'human', snapshot: Buffer.of(), portrait };
  const minutesKeptAfter = async (from, to) => {
    for (let minute = from; minute < to; minute++)
      flights.keep({ bot: 'b', fromMs: minute * 60_000, frames: 0, checkpoint, events: Buffer.of() });
    return segmentsOf(await flights.save('b', `at-${to}`)).length;
  };
  flights.watch('b', 'suspect');
  expect([await minutesKeptAfter(0, 10), await minutesKeptAfter(10, 20)]).toEqual([6, 2]);
});

test('the oldest flight recording makes room, and one that was renamed stays', async () => {
  const old = Array.from({ length: 100 }, (_, index) => `2020-01-01T00-00-00-${100 + index}Z-b-stall.rec`);
  const renamed = '2019-01-01T00-00-00-000Z-b-crash-keep.rec';
  const folder = scratchFolder(Object.fromEntries([renamed, ...old].map((name) => [name, ''])));
  const flights = new FlightRecorder(folder, { fingerprint: '', source: '' });
  flights.watch('b', 'usual');
  flights.keep({ bot: 'b', fromMs: 0, frames: 0, checkpoint: {}, events: Buffer.of() });
  await flights.save('b', 'crash');
  expect(readdirSync(folder).sort().slice(0, -1)).toEqual([renamed, ...old.slice(1)]);
});

test('a view that is made from a portrait has its units where they stood', () => {
  const view = { ...createWorldView(), self: { ...createUnit(1), x: 1, y: 2, z: 3 } };
  for (const guid of [7, 8])
    view.units.add({ ...createUnit(guid), level: guid, x: 10 * guid, y: -guid, z: 5 });
  view.units.add(view.self);
  const portrait = portraitOf(view);
  expect(portrait.places).toEqual([1, 2, 3, 70, -7, 5, 80, -8, 5]);
  expect(portraitOf(viewFrom(portrait))).toEqual(portrait);
});

describe('recording to a path that is taken', () => {
  const label = { fingerprint: '', source: '' };

  test('keeps the earlier recording', async () => {
    const folder = scratchFolder();
    for (let run = 0; run < 2; run++) await new RecordingWriter(join(folder, 'a.rec'), label).close();
    expect(readdirSync(folder)).toEqual(['a.rec', 'a.rec.previous']);
  });

  test('leaves any other file alone', () => {
    const file = join(scratchFolder({ 'notes.txt': 'mine' }), 'notes.txt');
    expect(() => new RecordingWriter(file, label)).toThrow('it exists, and is no recording');
    expect(readFileSync(file, 'utf8')).toBe('mine');
  });
});
