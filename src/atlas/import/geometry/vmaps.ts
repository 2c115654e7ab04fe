import { objectModelsIn } from './decks.ts';
import { readModel } from './model-file.ts';
import { readGlobalSpawns, readTileSpawns, type Spawn } from './spawn-file.ts';
import type { ModelStream, Survey } from './survey.ts';

/** Places every model of `vmaps`, of which `names` are the files. */
export async function surveyVmaps(survey: Survey, names: string[]): Promise<ModelStream> {
  const { folder, leaveOut } = survey;
  const present = new Set(names);
  const tiles = survey.filesAmong(names, '.vmtile', /^(\d+)_\d\d_\d\d\./);
  const modelIds = new Map<string, number>();

  for (const { name, map } of survey.filesAmong(names, '.vmtree', /^(\d+)\./)) {
    const placed = new Set<number>();
    const place = ({ id, modelFile, pose }: Spawn): void => {
      if (placed.has(id)) return;
      placed.add(id);
      // The servers complain of these too, and carry on.
      if (present.has(modelFile)) {
        if (!modelIds.has(modelFile)) modelIds.set(modelFile, modelIds.size);
        survey.place(map, modelIds.get(modelFile) as number, pose);
      } else leaveOut('placed models whose file is missing');
    };
    const global = await folder.read('vmaps', name, readGlobalSpawns);
    if (global) global.forEach(place);
    else {
      for (const tile of tiles) {
        if (tile.map === map) (await folder.read('vmaps', tile.name, readTileSpawns)).forEach(place);
      }
    }
  }
  for (const { name } of tiles) {
    if (!present.has(name.replace(/_.*/, '.vmtree'))) leaveOut('.vmtile files of a map that has no .vmtree');
  }
  const ofObjects = new Set((await objectModelsIn(folder, present)).values());
  for (const name of names) {
    if (name.endsWith('.vmo') && !modelIds.has(name) && !ofObjects.has(name))
      leaveOut('models that no map places');
  }

  return async function* () {
    for (const name of modelIds.keys()) yield await folder.read('vmaps', name, readModel);
  };
}
