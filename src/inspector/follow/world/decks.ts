import { Group, Mesh } from 'three';
import type { Point } from '../../../atlas/space.ts';
import { fetchDeck } from '../../geometry.ts';
import type { Materials } from './materials.ts';
import { Shape } from './shape.ts';

/** The ships and lifts in sight. A map has only a few, so their models are kept. */
export class Decks {
  readonly group = new Group();
  readonly #materials: Materials;
  readonly #onArrival: () => void;
  /** By line; undefined until it arrives, and where the atlas has no model. */
  readonly #meshes = new Map<number, Mesh | undefined>();

  constructor(materials: Materials, onArrival: () => void) {
    this.#materials = materials;
    this.#onArrival = onArrival;
  }

  hideAll(): void {
    this.group.clear();
  }

  /** Returns whether there is a model to show. */
  show(line: number, pose: Point & { facing: number }): boolean {
    if (!this.#meshes.has(line)) this.#fetch(line);
    const mesh = this.#meshes.get(line);
    if (!mesh) return false;
    mesh.position.copy(pose);
    mesh.rotation.z = pose.facing;
    this.group.add(mesh);
    return true;
  }

  #fetch(line: number): void {
    this.#meshes.set(line, undefined);
    fetchDeck(line).then(
      (deck) => {
        if (deck) this.#meshes.set(line, new Mesh(new Shape(deck, 'deck').geometry, this.#materials.masonry));
        this.#onArrival();
      },
      // A plain raft goes on standing in for it.
      () => {},
    );
  }
}
