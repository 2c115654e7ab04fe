import type { Point } from '../../atlas/space.ts';

export type Spot = Pick<Point, 'x' | 'y'>;

/** What part of a map fills the canvas. North, which is x, is up; west, which is y, is to the left. */
export class Viewport {
  /** The middle, in yards. */
  readonly x: number;
  readonly y: number;
  /** In CSS pixels: for each yard, and of the canvas. */
  readonly scale: number;
  readonly width: number;
  readonly height: number;

  constructor({ x, y, scale, width, height }: Spot & { scale: number; width: number; height: number }) {
    this.x = x;
    this.y = y;
    this.scale = scale;
    this.width = width;
    this.height = height;
  }

  get north(): number {
    return this.spotAt(0, 0).x;
  }

  get west(): number {
    return this.spotAt(0, 0).y;
  }

  get south(): number {
    return 2 * this.x - this.north;
  }

  get east(): number {
    return 2 * this.y - this.west;
  }

  /** The yards along its shorter side. */
  get span(): number {
    return Math.min(this.width, this.height) / this.scale;
  }

  across(y: number): number {
    return this.width / 2 + (this.y - y) * this.scale;
  }

  down(x: number): number {
    return this.height / 2 + (this.x - x) * this.scale;
  }

  spotAt(across: number, down: number): Spot {
    return {
      x: this.x - (down - this.height / 2) / this.scale,
      y: this.y - (across - this.width / 2) / this.scale,
    };
  }

  shows({ x, y }: Spot, marginPixels = 0): boolean {
    return (
      Math.abs(y - this.y) * this.scale < this.width / 2 + marginPixels &&
      Math.abs(x - this.x) * this.scale < this.height / 2 + marginPixels
    );
  }
}
