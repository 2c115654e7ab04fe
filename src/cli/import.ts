import { type Command, Option } from 'commander';
import * as flags from './flags.ts';
import { progressOnStderr } from './progress.ts';
import { printable, table } from './table.ts';

const STAGES = { database: 'reading the world database', tiles: 'converting tiles' };

const spaced = (camelCase: string): string => camelCase.replace(/[A-Z]/g, ' $&').toLowerCase();

async function runImport({
  serverData,
  db,
  out,
}: Record<'serverData' | 'db' | 'out', string>): Promise<void> {
  const { importAtlas } = await import('../atlas/import/import-atlas.ts');
  const show = progressOnStderr();
  const { source, found, leftOut } = await importAtlas({
    serverData,
    databaseUrl: db,
    out,
    onProgress: ({ stage, done, total }) => show(STAGES[stage], done, total),
  });
  const counts = table([
    ...Object.entries(found).map(([what, count]) => [count, spaced(what)]),
    ...Object.entries(leftOut).map(([what, count]) => [count, `left out: ${what}`]),
  ]);
  console.log([...counts, printable(`wrote ${out} from ${source}`)].join('\n'));
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description("build an atlas from an emulator's data folder and world database")
    .requiredOption('--server-data <DIR>', 'the folder that holds dbc, maps and mmaps', flags.path)
    .addOption(
      new Option('--db <URL>', 'mysql://user:password@host:port/database; it is only read')
        .env('BOTSYS_DB')
        .makeOptionMandatory(),
    )
    .option('--out <FILE>', 'where to write the atlas', flags.path, 'realm.atlas')
    .action(runImport);
}
