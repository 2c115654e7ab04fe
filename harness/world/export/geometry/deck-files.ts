import type { Atlas } from '../../../../src/atlas/atlas.ts';
import type { Model } from '../../../../src/atlas/geometry.ts';
import { bytesOf, corners, u32 } from './bytes.ts';
import { boxAround } from './hierarchy.ts';
import { modelFile } from './model-file.ts';
import { trianglesOfModel } from './triangles.ts';

const nameOf = (displayId: number): string => `Deck${displayId}.wmo`;

/** The models of ships and lifts, and the list in which a server finds them by their objects' display ids. */
export function* deckFiles(atlas: Atlas): Iterable<[path: string, bytes: Buffer]> {
  const decks = new Map<number, Model>();
  for (const { id, deck } of [...atlas.table('ships'), ...atlas.table('lifts')]) {
    const object = atlas.find('gameObjects', id);
    if (object && deck) decks.set(object.displayId, deck);
  }
  if (decks.size === 0) return;
  for (const [displayId, deck] of decks) yield [`vmaps/${nameOf(displayId)}.vmo`, modelFile(deck)];
  const list = [...decks].flatMap(([displayId, deck]) => [
    u32(displayId, nameOf(displayId).length),
    nameOf(displayId),
    ...corners(boxAround(trianglesOfModel(deck).flat())),
  ]);
  yield ['vmaps/temp_gameobject_models', bytesOf(list)];
}
