import { Navigation } from '../../wasm/navigation.ts';
import { Physics } from '../../wasm/physics.ts';
import type { Atlas } from '../atlas/atlas.ts';
import type { Surroundings } from '../client/surroundings.ts';
import { type AtlasLabel, BOTSYS_VERSION, type RecordingHeader } from './recording-file.ts';

export type OpenAtlas = (label: AtlasLabel) => Promise<Atlas>;

/** What replayed bots stand on. */
export interface Scenery extends Pick<Surroundings, 'atlas' | 'navigation' | 'physics'> {
  close(): void;
}

export async function openScenery(label: AtlasLabel, openAtlas: OpenAtlas): Promise<Scenery> {
  const opened = await openAtlas(label);
  try {
    const atlas = label.footpaths || label.encounters ? opened.withAdditions(label) : opened;
    const physics = await Physics.load(atlas);
    const navigation = await Navigation.load(atlas);
    const close = (): void => {
      navigation.dispose();
      atlas.close();
    };
    return { atlas, navigation, physics, close };
  } catch (error) {
    opened.close();
    throw error;
  }
}

/** What is not as it was when a recording was made, and may explain a difference. */
export const changesSince = ({ botsys, atlas: label }: RecordingHeader, atlas?: Atlas): string[] => [
  ...(botsys === BOTSYS_VERSION ? [] : [`it was made by botsys ${botsys}, and this is ${BOTSYS_VERSION}`]),
  ...(!atlas || atlas.fingerprint === label.fingerprint
    ? []
    : [`the atlas is not the one that it was made on (${label.source})`]),
];
