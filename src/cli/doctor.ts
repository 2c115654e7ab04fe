import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { type Finding, fail, ok, warn } from '../operator/doctor/finding.ts';
import { InputError } from '../runtime/input-error.ts';
import { DEFAULT_FILE } from './defaults.ts';
import type { RealmSettings } from './own-realm.ts';
import type { Settings, StartFlags } from './settings.ts';
import { printable } from './table.ts';
import { openWorld } from './world.ts';

async function* misnamedPlaces(settings: Settings): AsyncGenerator<Finding> {
  const { checkPlaces } = await import('./running/check-places.ts');
  const atlas = await openWorld(settings, settings.bots).catch((error) => {
    // A named atlas that cannot be opened is another check's finding.
    if (settings.atlas === undefined) throw error;
  });
  try {
    if (atlas) checkPlaces(atlas, settings);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    yield fail('places', error.message);
  } finally {
    atlas?.close();
  }
}

async function* findingsFor(given: StartFlags): AsyncGenerator<Finding> {
  const [{ checkAtlas, examine, examineAtlas }, { readSetUp }, { openVisits }, { settle }] =
    await Promise.all([
      import('../operator/doctor/doctor.ts'),
      import('./set-up.ts'),
      import('./own-realm.ts'),
      import('./settings.ts'),
    ]);
  const { file: config, scripts } = await readSetUp(given);
  const settings = settle(given, config, scripts);
  const file = given.config || DEFAULT_FILE;
  const where = settings.realm ? '' : '; no realm is set, so bots play on the embedded one';
  yield ok('config', `${existsSync(file) ? file : `there is no ${file}`}${where}`);
  if (scripts.scripts.length > 0) yield ok('scripts', `${scripts.scripts.length} loaded`);
  if (settings.links?.length || settings.tactics?.length) {
    const atlas = await openWorld(settings, settings.bots);
    if (settings.links?.length) yield ok('links', `${atlas.footpaths.length} ways, counting each direction`);
    if (settings.tactics?.length)
      yield* (await import('../operator/doctor/check-tactics.ts')).checkTactics(atlas);
    atlas.close();
  }
  if (existsSync(file)) yield* misnamedPlaces(settings);
  if (settings.model && settings.talk === false)
    yield warn('model', 'it is never called, since talk is off', 'take out talk: false');
  else if (settings.model) {
    const model = (await import('./config/model.ts')).modelSettingsOf(settings.model);
    yield* (await import('../operator/doctor/check-model.ts')).checkModel(model);
  }
  if (settings.realm) yield* examine(settings, (atlas) => openVisits(settings as RealmSettings, atlas));
  else if (settings.atlas) yield* examineAtlas(checkAtlas(settings.atlas), settings.profiles);
  else if (settings.profiles.length > 0)
    yield* examineAtlas({ atlas: await openWorld(settings, settings.bots) }, settings.profiles);
}

function describe({ status, check, text, remedy }: Finding): string {
  const label = (status === 'ok' ? status : status.toUpperCase()).padEnd(6) + check.padEnd(10);
  return label + printable(text) + (remedy ? `\n${' '.repeat(label.length)}-> ${printable(remedy)}` : '');
}

async function runDoctor({ json, ...given }: StartFlags & { json?: boolean }): Promise<void> {
  const findings: Finding[] = [];
  for await (const finding of findingsFor(given)) {
    findings.push(finding);
    if (!json) console.log(describe(finding));
  }
  const faults = findings.filter(({ status }) => status === 'fail').length;
  const verdict = faults === 0 ? 'ready for botsys start' : `${faults} to mend; then run botsys doctor again`;
  console.log(json ? JSON.stringify({ ok: faults === 0, findings }) : verdict);
  if (faults > 0) process.exitCode = 1;
}

/** It takes the options of `start`, so that a command line can be checked as it is. */
export function addDoctorCommand(program: Command): void {
  const command = program.command('doctor');
  const start = program.commands.find((each) => each.name() === 'start');
  for (const option of start?.options ?? []) command.addOption(option);
  command
    .description('check the config, atlas, console, accounts and realm, and say what to change')
    .option('--json', 'print the findings in JSON')
    .action(runDoctor);
}
