import { appendFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { format } from 'mysql2';
import { Atlas, writeAtlas } from '../../../../src/atlas/atlas.ts';
import type { Quest } from '../../../../src/atlas/content.ts';
import type { Model, Tile } from '../../../../src/atlas/geometry.ts';
import { claimFolder, DATA_FOLDER, exportWorld, SQL_FILE } from '../../../world/export/export-world.ts';
import { boxAround } from '../../../world/export/geometry/hierarchy.ts';
import { modelFile } from '../../../world/export/geometry/model-file.ts';
import { modelName } from '../../../world/export/geometry/spawn-files.ts';
import { trianglesOfModel } from '../../../world/export/geometry/triangles.ts';
import { box, modelOf } from '../../../world/zone/shapes.ts';
import { generateRealSize, isTree } from './world.ts';

// A script: writes the world of real size as CMaNGOS's data folder and SQL, for timing `botsys import`.

/** Export has no quests to write yet, and these are all of one simple kind. */
function questSql(quests: Quest[]): string {
  const insert = (table: string, columns: string[], rows: unknown[][]): string =>
    format('REPLACE INTO ?? (??) VALUES ?;\n', [table, columns, rows] as never);
  const contacts = (side: 'givers' | 'enders'): number[][] =>
    quests.flatMap((quest) => quest[side].map(({ id }) => [id, quest.id]));
  const columns =
    'entry Method Title QuestLevel MinLevel ZoneOrSort RewOrReqMoney ReqCreatureOrGOId1 ReqCreatureOrGOCount1';
  const rows = quests.map(({ id, name, level, minLevel, zone, reward, objectives: [kill] }) => [
    ...[id, 2, name, level, minLevel, zone, reward.copper],
    ...(kill.kind === 'creature' ? [kill.id, kill.count] : [0, 0]),
  ]);
  return [
    insert('quest_template', columns.split(' '), rows),
    insert('creature_questrelation', ['id', 'quest'], contacts('givers')),
    insert('creature_involvedrelation', ['id', 'quest'], contacts('enders')),
  ].join('');
}

/** Export holds all of a map's placements at once, so it gets the buildings and one tree in four. */
function* thinned(tiles: Iterable<Tile>): Iterable<Tile> {
  for (const tile of tiles) {
    const placements = tile.ground?.placements.filter(({ model }, i) => !isTree(model) || i % 4 === 0) ?? [];
    yield { ...tile, ground: { ...tile.ground, placements } };
  }
}

function boxOf(model: Model): Model {
  const { low, high } = boxAround(trianglesOfModel(model).flat());
  return modelOf(box([low.x, high.x], [low.y, high.y], [low.z, high.z]));
}

/** Many of the models are the same one. */
function convertEach<Result>(models: Model[], convert: (model: Model) => Result): Result[] {
  const results = new Map([...new Set(models)].map((model) => [model, convert(model)]));
  return models.map((model) => results.get(model) as Result);
}

async function exportRealSize(out: string): Promise<void> {
  await claimFolder(out);
  const { content, tiles, models: stream } = await generateRealSize();
  const models = [...stream];
  const path = join(out, 'source.atlas');
  // Export goes through every triangle of every placement to find its bounds, so it is shown only boxes.
  await writeAtlas(path, {
    content: { ...content, quests: [] },
    tiles: thinned(tiles),
    models: convertEach(models, boxOf),
  });
  const atlas = Atlas.open(path);
  await exportWorld(atlas, 'cmangos', out).finally(() => atlas.close());
  await rm(path);
  for (const [id, bytes] of convertEach(models, modelFile).entries()) {
    await writeFile(join(out, DATA_FOLDER, 'vmaps', `${modelName(id)}.vmo`), bytes);
  }
  await appendFile(join(out, SQL_FILE), questSql(content.quests));
}

const [out] = process.argv.slice(2);
if (out) await exportRealSize(out);
else {
  console.error('name a folder to write to; it needs 7 GB');
  process.exitCode = 2;
}
