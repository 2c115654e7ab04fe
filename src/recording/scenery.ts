import { basename } from 'node:path';
import { BUILT_IN_REPERTOIRE, type Repertoire } from '../../machines/repertoire.ts';
import { Navigation } from '../../wasm/navigation.ts';
import { Physics } from '../../wasm/physics.ts';
import type { Atlas } from '../atlas/atlas.ts';
import type { Surroundings } from '../client/surroundings.ts';
import { type AtlasLabel, BOTSYS_VERSION, type RecordingHeader } from './recording-file.ts';

export type OpenAtlas = (label: AtlasLabel) => Promise<Atlas>;

/** What replayed bots stand on. */
export interface Scenery extends Pick<Surroundings, 'atlas' | 'navigation' | 'physics'> {
  repertoire: Repertoire;
  close(): void;
}

export async function openScenery(
  label: AtlasLabel,
  openAtlas: OpenAtlas,
  repertoire = BUILT_IN_REPERTOIRE,
): Promise<Scenery> {
  const opened = await openAtlas(label);
  try {
    const atlas = label.footpaths || label.encounters ? opened.withAdditions(label) : opened;
    const physics = await Physics.load(atlas);
    const navigation = await Navigation.load(atlas);
    const close = (): void => {
      navigation.dispose();
      atlas.close();
    };
    return { atlas, navigation, physics, repertoire, close };
  } catch (error) {
    opened.close();
    throw error;
  }
}

function scriptChanges({ scripts = [] }: AtlasLabel, { scripts: named }: Repertoire): string[] {
  return scripts.flatMap(({ path, digest }) => {
    if (named.some((one) => (digest ? one.digest === digest : one.path === path))) return [];
    return named.some((one) => basename(one.path) === basename(path))
      ? `the script ${basename(path)} is not as it was`
      : `it was made with the script ${path}, which has not been run; if you trust that, name it with --script`;
  });
}

/** What is not as it was when a recording was made, and may explain a difference. */
export const changesSince = ({ botsys, atlas: label }: RecordingHeader, scenery?: Scenery): string[] => [
  ...(botsys === BOTSYS_VERSION ? [] : [`it was made by botsys ${botsys}, and this is ${BOTSYS_VERSION}`]),
  ...(!scenery || scenery.atlas.fingerprint === label.fingerprint
    ? []
    : [`the atlas is not the one that it was made on (${label.source})`]),
  ...(scenery ? scriptChanges(label, scenery.repertoire) : []),
];
