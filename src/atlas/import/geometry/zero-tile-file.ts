import { InputError } from '../../../runtime/input-error.ts';
import { CELLS_PER_TILE, CHUNKS_PER_TILE, type Liquid, LiquidKind, type Terrain } from '../../geometry.ts';
import { ByteReader } from './byte-reader.ts';
import { checkedMesh, type FiledModel } from './model-file.ts';
import { checkedPose, type Pose } from './placing.ts';
import { CHUNKS, HEIGHTS, LIQUID_KINDS, NO_GROUND, readHoles } from './terrain-file.ts';

const VERSION = 1;
const CORNERS_PER_SIDE = CELLS_PER_TILE + 1;
const CELLS_PER_CHUNK = CELLS_PER_TILE / CHUNKS_PER_TILE;
const ModelKind = { mesh: 0, building: 1 } as const;
const TREE_NODE_BYTES = 40;

/** A tile holds a copy of each model that stands on it. */
export interface ZeroTile {
  terrain?: Terrain;
  models: FiledModel[];
  /** `model` is a place in `models`. */
  spawns: { model: number; pose: Pose }[];
}

/** Reads a MaNGOS Zero `.tile` file, in which every list follows its count. */
export function readZeroTile(bytes: Uint8Array): ZeroTile {
  const file = new ByteReader(bytes);
  if (file.text(4) !== 'MNG0') throw new InputError('it is not a MaNGOS Zero tile');
  const version = file.u32();
  if (version !== VERSION) {
    throw new InputError(`its tile version is ${version}, and botsys reads version ${VERSION}`);
  }
  const terrain = readTerrain(file);
  const models: FiledModel[] = [];
  for (let left = file.u32(); left > 0; left--) models.push(readModel(file));
  const spawns: ZeroTile['spawns'] = [];
  for (let left = file.u32(); left > 0; left--) {
    const origin = file.point();
    const rotation = [...file.array(Float32Array, 9)];
    const scale = file.f32();
    const box = { low: file.point(), high: file.point() };
    const model = file.u32();
    file.skip(4); // Which names its rooms have.
    const basis = rotation.map((value) => value * scale);
    // The server, too, passes over a spawn that has no model.
    if (model < models.length) spawns.push({ model, pose: checkedPose({ basis, origin, box }) });
  }
  return { terrain, models, spawns };
}

function readTerrain(file: ByteReader): Terrain | undefined {
  file.skip(8); // Its row and column.
  const [hasTerrain] = file.bytes(2);
  const corners = file.array(Float32Array, file.u32());
  const centres = file.array(Float32Array, file.u32());
  const holes = readHoles(file);
  file.skip(2 * CHUNKS); // Areas.
  const liquid = readLiquid(file);
  if (!hasTerrain) return undefined;
  if (corners.length + centres.length !== HEIGHTS) throw new InputError('its heights are damaged');
  const heights = new Float32Array(HEIGHTS);
  heights.set(corners);
  heights.set(centres, corners.length);
  return { heights, base: 0, scale: 1, holes, ...(liquid && { liquid }) };
}

/** Zero has a level at each corner and a kind in each cell; an atlas has them for each cell and each chunk. */
function readLiquid(file: ByteReader): Liquid | undefined {
  const hasLiquid = file.u8();
  const corners = file.array(Float32Array, file.u32());
  const isWet = file.bytes(file.u32());
  const cellKinds = file.bytes(file.u32());
  file.skip(2 * file.u32()); // LiquidType entries.
  const isDeep = file.bytes(file.u32());
  if (!hasLiquid || !isWet.some(Boolean)) return undefined;
  if (corners.length !== CORNERS_PER_SIDE ** 2 || isWet.length !== CELLS_PER_TILE ** 2) {
    throw new InputError('its liquid is damaged');
  }
  const kinds = new Uint8Array(CHUNKS);
  const levels = new Float32Array(isWet.length).fill(NO_GROUND);
  for (let cell = 0; cell < isWet.length; cell++) {
    if (!isWet[cell]) continue;
    const row = Math.floor(cell / CELLS_PER_TILE);
    const column = cell % CELLS_PER_TILE;
    const chunk = Math.floor(row / CELLS_PER_CHUNK) * CHUNKS_PER_TILE + Math.floor(column / CELLS_PER_CHUNK);
    kinds[chunk] |=
      (LIQUID_KINDS[cellKinds[cell]] ?? LiquidKind.water) | (isDeep[cell] ? LiquidKind.deep : 0);
    const near = row * CORNERS_PER_SIDE + column;
    const far = near + CORNERS_PER_SIDE;
    levels[cell] = (corners[near] + corners[near + 1] + corners[far] + corners[far + 1]) / 4;
  }
  const isLevel = levels.every((level) => level === levels[0]);
  const whole = { row: 0, column: 0, rows: CELLS_PER_TILE, columns: CELLS_PER_TILE };
  return { kinds, ...whole, levels: isLevel ? levels.slice(0, 1) : levels };
}

function readModel(file: ByteReader): FiledModel {
  const kind = file.u8();
  if (kind > ModelKind.building) throw new InputError('it has a model of an unknown kind');
  const pools = kind === ModelKind.building ? skipRooms(file) : 0;
  const model = checkedMesh(
    file.array(Float32Array, 3 * file.u32()),
    file.array(Uint32Array, 3 * file.u32()),
  );
  if (kind === ModelKind.building) file.skip(2 * file.u32()); // Each triangle's room.
  file.skip(TREE_NODE_BYTES * file.u32());
  return { model, pools };
}

/** Returns how many hold a liquid. */
function skipRooms(file: ByteReader): number {
  file.skip(4); // The building's id.
  let pools = 0;
  for (let left = file.u32(); left > 0; left--) {
    file.skip(8); // Flags and id.
    if (!file.u8()) continue;
    pools++;
    file.skip(2 * 4 + 3 * 4 + 2 + 1); // Size, corner, entry and kind.
    file.skip(4 * file.u32());
    file.skip(file.u32());
  }
  return pools;
}
