import { InputError } from '../../runtime/input-error.ts';
import { cmangos } from './cmangos/cmangos.ts';
import type { DataFolder } from './data-folder.ts';
import type { Emulator } from './emulator.ts';
import type { WorldDatabase } from './world-database.ts';

const EMULATORS = [cmangos];

/** Emulators that the import can name but not read. `ownFile` matches a name in the data folder or its `maps`. */
const UNREAD = [
  { name: 'vMaNGOS', ownTable: 'map_template', ownFile: /^5875$/ },
  { name: 'MaNGOS Zero', ownTable: 'db_scripts', ownFile: /\.tile$|^\d{8}\.map$/ },
];

const READABLE = EMULATORS.map((emulator) => emulator.name).join(' or ');

const refusal = (what: string, emulator: string): InputError =>
  new InputError(`${what} belongs to ${emulator}, and botsys imports only from ${READABLE}`);

export async function refuseForeignFolder(folder: DataFolder): Promise<void> {
  const names = await folder.list();
  const files = names.includes('maps') ? [...names, ...(await folder.list('maps'))] : names;
  const owner = UNREAD.find(({ ownFile }) => files.some((name) => ownFile.test(name)));
  if (owner) throw refusal(folder.path, owner.name);
}

export async function emulatorOf(database: WorldDatabase): Promise<Emulator> {
  const tables = await database.tables();
  const owns = ({ ownTable }: Pick<Emulator, 'ownTable'>): boolean => tables.includes(ownTable);
  const emulator = EMULATORS.find(owns);
  if (emulator) return emulator;
  const owner = UNREAD.find(owns);
  if (owner) throw refusal(database.name, owner.name);
  throw new InputError(`${database.name} is not the world database of a current ${READABLE}`);
}
