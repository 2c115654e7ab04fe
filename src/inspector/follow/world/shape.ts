import {
  type Box3,
  BufferAttribute,
  BufferGeometry,
  Color,
  ConeGeometry,
  IcosahedronGeometry,
  Vector3,
} from 'three';
import type { Model } from '../../../atlas/geometry.ts';
import { type Corner, Facets, scatter, tinted } from './facets.ts';

const TINTS = { trunk: 0x7a5a40, rock: 0xa3a09c, building: 0xdccfb8, deck: 0xa87c50 };
const LEAVES = [0x3f8a50, 0x5a9e48, 0x347a58];

/** An atlas does not say what a model is, so that is guessed from its proportions. */
function guessKind({ x, y, z }: Vector3): keyof typeof TINTS {
  const width = Math.max(x, y);
  if (z > 8 && width < z / 3) return 'trunk';
  return width < 8 ? 'rock' : 'building';
}

/** A collision model, ready to draw. */
export class Shape {
  readonly geometry: BufferGeometry;
  readonly kind: keyof typeof TINTS;

  constructor({ vertices, triangles }: Model, kind?: 'deck') {
    this.geometry = new BufferGeometry()
      .setAttribute('position', new BufferAttribute(vertices, 3))
      .setIndex(new BufferAttribute(triangles, 1));
    this.geometry.computeBoundingBox();
    this.kind = kind ?? guessKind((this.geometry.boundingBox as Box3).getSize(new Vector3()));
    tinted(this.geometry, new Color(TINTS[this.kind]), this.kind === 'building' ? 0 : 1);
  }
}

/** Leaves do not collide, so a tree's model is a bare trunk. These stand on its top, and are as high as 1. */
export function createCrowns(): BufferGeometry[] {
  const tier = (radius: number, height: number, z: number): BufferGeometry =>
    new ConeGeometry(radius, height, 6)
      .rotateX(Math.PI / 2)
      .translate(0, 0, z)
      .toNonIndexed();
  const clump = (radius: number, ...at: Corner): BufferGeometry =>
    new IcosahedronGeometry(radius).translate(...at);
  const kinds = [
    [tier(0.34, 0.45, -0.3), tier(0.27, 0.4, -0.08), tier(0.18, 0.34, 0.13)],
    [clump(0.36, 0, 0, -0.06), clump(0.24, 0.22, 0.1, -0.28), clump(0.22, -0.18, -0.16, -0.26)],
    [tier(0.28, 0.55, -0.27), tier(0.2, 0.5, 0.03)],
  ];
  return kinds.map((parts, kind) => {
    const facets = new Facets();
    for (const { attributes } of parts) {
      const { position } = attributes;
      const cornerAt = (at: number): Corner => [position.getX(at), position.getY(at), position.getZ(at)];
      for (let at = 0; at < position.count; at += 3) {
        const colour = new Color(LEAVES[kind]).multiplyScalar(0.92 + 0.2 * scatter(at, kind));
        facets.add([cornerAt(at), cornerAt(at + 1), cornerAt(at + 2)], colour);
      }
    }
    return facets.finish() as BufferGeometry;
  });
}
