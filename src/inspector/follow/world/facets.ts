import { BufferAttribute, BufferGeometry, type Color } from 'three';

export type Corner = readonly [x: number, y: number, z: number];

/** A number from 0 to 1 that is always the same for the same two. */
export function scatter(a: number, b = 0): number {
  const wave = Math.sin(a * 127.1 + b * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/** Gathers triangles, each of one colour. */
export class Facets {
  readonly #positions: number[] = [];
  readonly #tints: number[] = [];

  /** The corners go anticlockwise. */
  add(corners: readonly Corner[], { r, g, b }: Color, alpha = 1): void {
    for (const corner of corners) {
      this.#positions.push(...corner);
      this.#tints.push(r, g, b, alpha);
    }
  }

  /** Undefined if there are none. */
  finish(): BufferGeometry | undefined {
    if (this.#positions.length === 0) return undefined;
    return new BufferGeometry()
      .setAttribute('position', new BufferAttribute(new Float32Array(this.#positions), 3))
      .setAttribute('tint', new BufferAttribute(new Float32Array(this.#tints), 4));
  }
}

/** Gives every vertex one colour. */
export function tinted(geometry: BufferGeometry, { r, g, b }: Color, alpha = 1): BufferGeometry {
  const tints = new Uint8ClampedArray(4 * geometry.attributes.position.count);
  const tint = [r, g, b, alpha].map((share) => 255 * share);
  for (let at = 0; at < tints.length; at += 4) tints.set(tint, at);
  return geometry.setAttribute('tint', new BufferAttribute(new Uint8Array(tints.buffer), 4, true));
}
