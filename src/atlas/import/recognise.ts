import { InputError } from '../../runtime/input-error.ts';
import type { EmulatorName } from '../content.ts';
import type { DataFolder } from './data-folder.ts';
import type { Emulator } from './emulator.ts';
import { cmangos } from './emulators/cmangos.ts';
import { vmangos } from './emulators/vmangos.ts';
import { zero } from './emulators/zero.ts';
import type { WorldDatabase } from './tables/world-database.ts';

const EMULATORS = [cmangos, vmangos, zero];

export async function emulatorOf(database: WorldDatabase): Promise<Emulator> {
  const tables = (await database.query('SHOW TABLES', 'the tables')).map(([name]) => String(name));
  const emulator = EMULATORS.find(({ ownTable }) => tables.includes(ownTable));
  if (emulator) return emulator;
  const names = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    EMULATORS.map(({ name }) => name),
  );
  throw new InputError(`${database.name} is not the world database of a current ${names}`);
}

/** vMaNGOS alone files its DBCs under the client's build. Any other folder is known by its tiles. */
export function emulatorOfListing(names: string[]): EmulatorName | undefined {
  const has = ({ dbcFolder }: Emulator): boolean => names.includes(dbcFolder.split('/')[0]);
  return has(vmangos) && !has(cmangos) ? vmangos.name : undefined;
}

export function refuseMismatch(
  folder: DataFolder,
  owner: EmulatorName | undefined,
  database: WorldDatabase,
  emulator: Emulator,
): void {
  if (!owner || owner === emulator.name) return;
  throw new InputError(
    `${folder.path} was extracted for ${owner}, but ${database.name} belongs to ${emulator.name}`,
  );
}
