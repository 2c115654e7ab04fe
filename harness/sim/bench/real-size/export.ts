import { appendFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { format } from 'mysql2';
import { Atlas, writeAtlas } from '../../../../src/atlas/atlas.ts';
import type { Quest } from '../../../../src/atlas/content.ts';
import { claimFolder, exportWorld, SQL_FILE } from '../../../world/export/export-world.ts';
import { generateRealSize } from './world.ts';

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

const [out] = process.argv.slice(2);
if (out) {
  await claimFolder(out);
  const path = join(out, 'source.atlas');
  const source = await generateRealSize();
  await writeAtlas(path, { ...source, content: { ...source.content, quests: [] } });
  const atlas = Atlas.open(path);
  await exportWorld(atlas, 'cmangos', out).finally(() => atlas.close());
  await appendFile(join(out, SQL_FILE), questSql(source.content.quests));
  await rm(path);
} else {
  console.error('name a folder to write to; it needs 7 GB');
  process.exitCode = 2;
}
