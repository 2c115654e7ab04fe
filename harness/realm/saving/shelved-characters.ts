import type { Shelf } from '../../../src/store/shelf.ts';
import type { CharacterStore, StoredCharacter } from './character-store.ts';

export const charactersOn = (shelf: Shelf<StoredCharacter>): CharacterStore => ({
  load: () => shelf.values(),
  put: (character) => shelf.set(`${character.id}`, character),
  delete: (id) => shelf.delete(`${id}`),
});
