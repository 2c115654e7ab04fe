import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

/** The exports of kernel/index.ts. Tiles and arrays are addresses; a height that is missing is −∞. */
export interface Kernel {
  memory: WebAssembly.Memory;
  reserveBodies(count: number): number;
  step(firstSlot: number, endSlot: number): void;
  settleNow(slot: number): void;
  jump(slot: number): void;
  knockBack(slot: number, cos: number, sin: number, speed: number, upwardSpeed: number): void;
  lineOfSight(map: number, x: number, y: number, z: number, toX: number, toY: number, toZ: number): number;
  floorAt(map: number, x: number, y: number, z: number): number;
  liquidLevelAt(map: number, x: number, y: number): number;
  liquidKindAt(map: number, x: number, y: number): number;
  allocate(bytes: number): number;
  createTile(): number;
  freeTile(tile: number): void;
  forgetTiles(): void;
  setTerrain(
    tile: number,
    heights: number,
    heightBytes: number,
    base: number,
    scale: number,
    holes: number,
  ): void;
  setLiquid(
    tile: number,
    kinds: number,
    levels: number,
    isLevel: boolean,
    row: number,
    column: number,
    rows: number,
    columns: number,
  ): void;
  createModel(vertices: number, triangles: number, count: number): number;
  treeBytesOf(model: number): number;
  freeModel(model: number): void;
  setPlacements(tile: number, placements: number, count: number): number;
  setStandIns(tile: number, corners: number, count: number, gridX: number, gridY: number): number;
}

/** What kernel/host.ts imports. */
type Host = {
  fetchTile(map: number, gridX: number, gridY: number): number;
  fetchModel(id: number): number;
};

export async function compileKernel(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await readFile(createRequire(import.meta.url).resolve('#kernel.wasm')));
}

export const instantiateKernel = (module: WebAssembly.Module, host: Host): Kernel =>
  new WebAssembly.Instance(module, { host }).exports as unknown as Kernel;
