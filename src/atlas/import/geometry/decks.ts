import type { Content } from '../../content.ts';
import type { Model } from '../../geometry.ts';
import type { DataFolder } from '../data-folder.ts';
import type { LeaveOut } from '../emulator.ts';
import { byId } from '../rows.ts';
import { ByteReader } from './byte-reader.ts';
import { readModel } from './model-file.ts';

const OBJECT_MODELS = 'temp_gameobject_models';
const BOUNDS_BYTES = 6 * 4;

/** The file of each game object's model, by its display id. Of two for one id, the servers keep the first. */
function readModelFiles(bytes: Uint8Array): Map<number, string> {
  const files = new Map<number, string>();
  for (const file = new ByteReader(bytes); !file.isDone; file.skip(BOUNDS_BYTES)) {
    const [displayId, name] = [file.u32(), file.text(file.u32())];
    if (!files.has(displayId)) files.set(displayId, `${name}.vmo`);
  }
  return files;
}

/** Empty if `names`, the files of `vmaps`, hold no such list. */
export const objectModelsIn = async (folder: DataFolder, names: Set<string>): Promise<Map<number, string>> =>
  names.has(OBJECT_MODELS) ? folder.read('vmaps', OBJECT_MODELS, readModelFiles) : new Map();

/** Gives each ship and lift the collision model that the server's `vmaps` have for it. */
export async function addDecks(content: Content, folder: DataFolder, leaveOut: LeaveOut): Promise<void> {
  const names = new Set((await folder.list()).includes('vmaps') ? await folder.list('vmaps') : []);
  const files = await objectModelsIn(folder, names);
  const unused = new Set(files.keys());
  const objects = byId(content.gameObjects);
  for (const transport of [...content.ships, ...content.lifts]) {
    const { displayId = 0, scale = 1 } = objects.get(transport.id) ?? {};
    const name = files.get(displayId);
    unused.delete(displayId);
    const model: Model | undefined =
      name && names.has(name) ? (await folder.read('vmaps', name, readModel)).model : undefined;
    if (model?.triangles.length)
      transport.deck = { vertices: model.vertices.map((value) => value * scale), triangles: model.triangles };
    else leaveOut('decks of ships and lifts that have no model');
  }
  for (const _ of unused) leaveOut('models of game objects, such as doors');
}
