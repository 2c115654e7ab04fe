import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync, deflateSync, inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { mutate } from '../../harness/sim/faults/malformed.ts';
import { Atlas } from '../../src/atlas/atlas.ts';
import { replay } from '../../src/index.ts';
import { readPacket } from '../../src/protocol/describe.ts';
import { serverMessagesByOpcode } from '../../src/protocol/messages.ts';
import { labelOf, Recorder } from '../../src/recording/recorder.ts';
import { RecordingReader, RecordingWriter } from '../../src/recording/recording-file.ts';
import { InputError } from '../../src/runtime/input-error.ts';
import { chance, integerBetween, pick, seededRandom } from '../../src/runtime/random.ts';
import { scratchFolder } from '../cli/botsys.ts';
import { fleetOf } from '../support/fleet.ts';
import { testWorld, wholeWorld } from '../support/worlds.ts';

// docs/reliability.md has the command for the long campaign.
const PACKETS = Number(process.env.MUTATED_PACKETS ?? 10_000);
const FILES = Number(process.env.MUTATED_FILES ?? 40);
const TIMEOUT_MS = 900_000;
const PER_FRAME = 25;

const opcodeOf = (wanted) => [...serverMessagesByOpcode].find(([, { name }]) => name === wanted)[0];

test(
  'mutated packets stop no frame, and the bots play again afterwards',
  async () => {
    const random = seededRandom('packets', process.env.MUTATION_SEED ?? 1);
    const samples = new Map();
    const tap = () => ({
      received(opcode, bytes, start, end) {
        if (!isMutating && (!samples.has(opcode) || chance(random, 0.1)))
          samples.set(
            opcode,
            [...(samples.get(opcode) ?? []), Uint8Array.from(bytes.subarray(start, end))].slice(-50),
          );
      },
    });
    let isMutating = false;
    const { simulation, names, bot, run, book } = await fleetOf({
      bots: 4,
      activity: { type: 'grind' },
      tap,
      toleratesCrashes: true,
    });
    await run(90);
    isMutating = true;
    const bodies = [...samples.values()].flat();
    const [seen, known] = [[...samples.keys()], [...serverMessagesByOpcode.keys()]];
    let sent = 0;
    const bombard = () => {
      for (const name of names) {
        if (bot(name).summary().session !== 'inWorld') simulation.fleet.loader.readmit(name.toLowerCase());
        else {
          for (let i = 0; i < PER_FRAME; i++, sent++) {
            // Kinds that this realm never sends get the bodies of those that it does.
            const opcode = pick(random, chance(random, 0.8) ? seen : known);
            simulation.realm.stage.sendRaw(name, {
              opcode,
              body: mutate(random, pick(random, samples.get(opcode) ?? bodies)),
            });
          }
        }
      }
      return sent >= PACKETS;
    };
    expect(await run(PACKETS, bombard)).toBe(true);
    expect(simulation.fleet.traffic().malformed).toBeGreaterThan(PACKETS / 20);

    simulation.stopBotsys();
    await simulation.startBotsys();
    const before = names.map((name) => book(name).kills);
    expect(await run(600, () => names.some((name, index) => book(name).kills > before[index]))).toBe(true);
  },
  TIMEOUT_MS,
);

test.each([100, 2 ** 20, 2 ** 31])(
  'a packet that claims %i bytes and inflates to 60 MB is refused',
  (claimed) => {
    const body = Buffer.concat([Buffer.alloc(4), deflateSync(Buffer.alloc(60e6))]);
    body.writeUInt32LE(claimed);
    expect(readPacket('S', { opcode: opcodeOf('SMSG_COMPRESSED_UPDATE_OBJECT'), body }).error).toMatch(
      /inflate/,
    );
  },
);

function spoil(random, bytes) {
  if (chance(random, 0.2)) return bytes.subarray(0, integerBetween(random, 0, bytes.length));
  // The header and the index are small, and matter most.
  const at = pick(random, [0, bytes.length - 600, integerBetween(random, 0, bytes.length)]);
  const end = at + pick(random, [32, 600]);
  return Buffer.concat([bytes.subarray(0, at), mutate(random, bytes.subarray(at, end)), bytes.subarray(end)]);
}

test(
  'a mutated atlas is read as it was, or refused by name',
  async () => {
    const random = seededRandom('atlases');
    const original = await testWorld(1);
    const path = join(scratchFolder(), 'spoilt.atlas');
    const bytes = readFileSync(original.path);
    const contentsOf = (atlas) => [
      atlas.table('creatureSpawns').length,
      atlas.table('spells').length,
      ...atlas
        .tiles()
        .map(({ map, gridX, gridY }) => [
          atlas.navmesh(map, gridX, gridY)?.length,
          atlas.ground(map, gridX, gridY)?.placements.length,
        ]),
    ];
    const expected = contentsOf(original);
    original.close();
    let refusals = 0;
    for (let round = 0; round < FILES; round++) {
      writeFileSync(path, spoil(random, bytes));
      let atlas: Atlas | undefined;
      try {
        atlas = Atlas.open(path);
        expect(contentsOf(atlas)).toEqual(expected);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        expect(error.message).toContain(path);
        refusals++;
      } finally {
        atlas?.close();
      }
    }
    expect(refusals).toBeGreaterThan(FILES / 2);
  },
  TIMEOUT_MS,
);

test(
  'a mutated recording gives a result or a clear error, even with its checksums made right',
  async () => {
    const random = seededRandom('recordings');
    const folder = scratchFolder();
    const [file, copy] = [join(folder, 'run.rec'), join(folder, 'copy.rec')];
    const atlas = await wholeWorld(1);
    const label = labelOf(atlas, { worldSeed: 1, bots: 1 });
    const recorder = new Recorder({ atlas: label, file, onNotice: () => {} });
    const { simulation } = await fleetOf({ atlas, bots: 1, activity: { type: 'grind' }, recorder });
    await simulation.run(15);
    simulation.close();
    await recorder.close();

    const forge = async () => {
      const [reader, writer] = [new RecordingReader(file), new RecordingWriter(copy, label)];
      for (const segment of reader.segments()) {
        const { checkpoint, events } = segment;
        if (checkpoint && chance(random, 0.4))
          checkpoint.snapshot = deflateRawSync(mutate(random, inflateRawSync(checkpoint.snapshot)));
        writer.write({ ...segment, events: chance(random, 0.5) ? mutate(random, events) : events });
      }
      reader.close();
      await writer.close();
    };
    let noticed = 0;
    for (let round = 0; round < FILES; round++) {
      rmSync(copy, { force: true });
      if (round % 2 === 0) await forge();
      else writeFileSync(copy, spoil(random, readFileSync(file)));
      const result = await replay(copy, { mode: pick(random, ['exact', 'view']) }).catch((error) => {
        if (!(error instanceof InputError)) throw error;
      });
      if (!result?.identical || result.endsEarly) noticed++;
    }
    expect(noticed).toBeGreaterThan(FILES / 2);
  },
  TIMEOUT_MS,
);
