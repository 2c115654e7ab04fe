import { type Command, Option } from 'commander';
import { LAST_PATCH, PATCHES, type Patch } from '../atlas/import/patches.ts';
import * as flags from './flags.ts';
import { progressOnStderr } from './progress.ts';
import { haulTable } from './report-lines.ts';
import { printable } from './table.ts';

const STAGES = { database: 'reading the world database', tiles: 'converting tiles' };

const patchOf: flags.Parser<Patch> = (text) =>
  (/^\d+$/.test(text) && PATCHES[Number(text)]) || flags.oneOf(PATCHES)(text);

async function runImport({
  serverData,
  db,
  out,
  patch,
  json,
}: Record<'serverData' | 'db' | 'out', string> & { patch: Patch; json?: true }): Promise<void> {
  const { importAtlas } = await import('../atlas/import/import-atlas.ts');
  const show = progressOnStderr();
  const summary = await importAtlas({
    serverData,
    databaseUrl: db,
    out,
    patch,
    onProgress: ({ stage, done, total }) => show(STAGES[stage], done, total),
  });
  if (json) return console.log(JSON.stringify(summary));

  console.log([...haulTable(summary), printable(`wrote ${out} from ${summary.source}`)].join('\n'));
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description("build an atlas from an emulator's data folder and world database")
    .requiredOption('--server-data <DIR>', "the folder that the emulator's DataDir names", flags.path)
    .addOption(
      new Option('--db <URL>', 'mysql://user:password@host:port/database; it is only read')
        .env('BOTSYS_DB')
        .makeOptionMandatory(),
    )
    .option('--out <FILE>', 'where to write the atlas', flags.path, 'realm.atlas')
    .option(
      '--patch <PATCH>',
      "vMaNGOS: its WowPatch, as 1.2 to 1.12 or as the setting's 0 to 10",
      patchOf,
      LAST_PATCH,
    )
    .option('--json', 'print what was found and left out as JSON')
    .action(runImport);
}
