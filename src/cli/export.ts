import { join } from 'node:path';
import type { Command } from 'commander';
import { EMULATORS, type Emulator } from '../../harness/world/export/rows.ts';
import * as flags from './flags.ts';
import { printable } from './table.ts';
import { DEFAULT_BOTS, DEFAULT_SEED, openWorld } from './world.ts';

interface ExportOptions {
  worldSeed: number;
  bots: number;
  startOnly?: boolean;
  for: Emulator;
  out: string;
}

async function runExport({ worldSeed, bots, startOnly, for: emulator, out }: ExportOptions): Promise<void> {
  const { claimFolder, exportWorld, DATA_FOLDER, SQL_FILE } = await import(
    '../../harness/world/export/export-world.ts'
  );
  // Before the bake, so that a wrong folder is refused at once.
  await claimFolder(out);
  const atlas = await openWorld({ worldSeed, startOnly }, bots);
  await exportWorld(atlas, emulator, out).finally(() => atlas.close());
  console.log(printable(`wrote ${join(out, DATA_FOLDER)}: set DataDir to it in mangosd.conf`));
  console.log(
    printable(`wrote ${join(out, SQL_FILE)}: load it into a spare world database with ${emulator}'s tables`),
  );
}

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description("write a generated world as an emulator's data folder and SQL")
    .option('--world-seed <W>', 'generate the world from this seed', flags.seed, DEFAULT_SEED)
    .option('--bots <N>', 'make room for this many bots', flags.botCount, DEFAULT_BOTS)
    .option('--start-only', 'only the start zones, which both teams then share')
    .requiredOption('--for <EMULATOR>', EMULATORS.join(' or '), flags.oneOf(EMULATORS))
    .requiredOption('--out <DIR>', 'a new or empty folder, or an earlier export', flags.path)
    .action(runExport);
}
