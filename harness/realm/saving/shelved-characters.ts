import type { Shelf } from '../../../src/store/shelf.ts';
import type { CharacterStore, StoredCharacter } from './character-store.ts';

export const charactersOn = (shelf: Shelf<StoredCharacter>): CharacterStore => ({
  load: () => [...shelf.values()].sort((a, b) => a.id - b.id),
  put: (character) => shelf.set(`${character.id}`, character),
  delete: (id) => shelf.delete(`${id}`),
});
