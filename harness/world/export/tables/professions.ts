import type { SpawnPool } from '../../../../src/atlas/content.ts';
import { focusOf } from '../../../../src/atlas/professions.ts';
import { EVERY_PATCH, type Mapping, type Row, unexportable } from '../rows.ts';
import { lootRows } from './items.ts';

/** Both servers keep a pool's id in 16 bits. */
const LAST_POOL_ID = 0xffff;

const poolRow = ({ id, limit }: SpawnPool): Row => ({
  entry: id > LAST_POOL_ID ? unexportable(`pool ${id}`) : id,
  max_limit: limit,
  'description|': '',
  ...EVERY_PATCH,
});

const memberRows = ({ id: pool, members }: SpawnPool): Row[] =>
  members.map(({ kind, id, percent }) => ({
    guid: kind === 'gameObject' ? id : unexportable(`pool ${pool}, which holds more than objects`),
    pool_entry: pool,
    chance: percent,
    'description|': '',
    ...EVERY_PATCH,
  }));

export const professions: Mapping = (content) => ({
  'SpellFocusObject.dbc': [
    ...new Set(content.gameObjects.flatMap((object) => focusOf(object)?.focus ?? [])),
  ].map((id) => ({ id })),
  skinning_loot_template: lootRows(content.skinningLoot),
  disenchant_loot_template: lootRows(content.disenchantLoot),
  fishing_loot_template: lootRows(content.fishingLoot),
  skill_fishing_base_level: content.areas.flatMap(({ id, fishingSkill }) =>
    fishingSkill ? [{ entry: id, skill: fishingSkill }] : [],
  ),
  pool_template: content.spawnPools.map(poolRow),
  pool_gameobject: content.spawnPools.flatMap(memberRows),
});
