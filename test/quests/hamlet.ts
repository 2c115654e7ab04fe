import { expect } from 'vitest';
import { findSpot } from '../../harness/sim/scenario/places.ts';
import { emptied } from '../../harness/sim/scenario/scenery.ts';
import { Bystander, creatureId } from '../../harness/world/content/creature-ids.ts';
import { effect, spell } from '../../harness/world/content/spell-parts.ts';
import { GameObjectType, ItemClass } from '../../src/atlas/content.ts';
import { distance, stepFrom } from '../../src/atlas/space.ts';
import { Effect, EffectTarget } from '../../src/atlas/spells.ts';
import { LockType } from '../../src/protocol/constants/game-objects.ts';
import { NpcFlag } from '../../src/protocol/constants/objects.ts';
import { Physics } from '../../wasm/physics.ts';
import { landmarksOf, scenario } from '../support/scenario.ts';
import { testWorld } from '../support/worlds.ts';

const SEED = Number(process.env.SCENARIO_SEEDS?.split(',')[0] ?? 1);
export const HEARTHSTONE = 6948;
const FIRST_ID = 60_000;
const REPLACED = ['quests', 'creatureSpawns', 'gameObjectSpawns', 'spawnPools', 'areaTriggers'];

export const drop = (id, percent = 100, questOnly = true) => ({
  id,
  percent,
  questOnly,
  reference: false,
  group: 0,
  count: [1, 1],
});

/** Writes rows for an otherwise empty zone. Each maker returns the id of what it has made. */
function builderFor({ atlas, at, beside }) {
  const rows = Object.fromEntries(REPLACED.map((table) => [table, []]));
  rows.creatureSpawns.push(...atlas.table('creatureSpawns'));
  let nextId = FIRST_ID;
  function add(table, row) {
    const id = row.id ?? nextId++;
    rows[table] ??= [...atlas.table(table)];
    rows[table].push({ ...row, id });
    return id;
  }
  const ring = (middle, count, yards = 14) =>
    Array.from({ length: count }, (_, i) => beside(middle, (2 * Math.PI * i) / count, count > 1 ? yards : 0));
  const standing = (place, entry, respawn) => ({
    facing: 0,
    ...place,
    entry,
    respawnSeconds: [respawn, respawn],
  });
  function creature(like, places, { respawn = 600, ...more }) {
    const entry = add('creatures', { ...atlas.find('creatures', like), loot: 0, ...more, id: undefined });
    for (const place of places)
      add('creatureSpawns', { ...standing(place, entry, respawn), wanderYards: 0, patrol: [] });
    return entry;
  }
  function object(places, more) {
    const entry = add('gameObjects', { name: 'Thing', displayId: 1, data: [], ...more });
    for (const place of places) add('gameObjectSpawns', standing(place, entry, 600));
    return entry;
  }
  const [field, yonder] = at.camps
    .map(({ map, x, y, z }) => ({ map, x, y, z }))
    .sort((a, b) => distance(a, at.start) - distance(b, at.start));
  const person = (place, more) =>
    creature(Bystander.villager, [place].flat(), { npcFlags: NpcFlag.questGiver, ...more });
  const item = (more) =>
    add('items', {
      ...atlas.find('items', HEARTHSTONE),
      ...{
        name: 'Token',
        class: ItemClass.quest,
        stackSize: 20,
        maxCount: 0,
        use: undefined,
        binds: undefined,
      },
      ...{ flags: 0, ...more, id: undefined },
    });
  const giver = person(beside(at.start, 0, 6));
  const contacts = (id, kind = 'creature') => [{ kind, id }];
  return {
    ...{ atlas, at, rows, add, ring, beside, field, yonder, giver, person, item, object, contacts },
    beast: (places, { drops, ...more } = {}) =>
      creature(creatureId('grazer', 1), places, {
        loot: drops ? add('creatureLoot', { drops }) : 0,
        ...more,
      }),
    chest: (places, drops) =>
      object(places, {
        type: GameObjectType.chest,
        data: [0, 0, 0, 1],
        lock: add('locks', { ways: [{ type: LockType.kneeling, skill: 0 }] }),
        loot: add('gameObjectLoot', { drops }),
      }),
    /** An item, and the spell that using it casts. */
    tool(more = {}) {
      const effects = [effect(Effect.dummy, [EffectTarget.enemy, 0], 0)];
      const cast = add(
        'spells',
        spell(nextId++, 'Prod', { maxRangeYards: 8, castMs: 1000, effects, ...more }),
      );
      const use = {
        spell: cast,
        slot: 0,
        consumed: false,
        cooldownMs: 0,
        category: 0,
        categoryCooldownMs: 0,
      };
      return { item: item({ use, stackSize: 1 }), spell: cast };
    },
    quest: (more) =>
      add('quests', {
        ...{
          id: rows.quests.length + 1,
          name: 'Errand',
          level: 5,
          minLevel: 1,
          zone: 0,
          objectives: [],
          reward: { experience: 10 },
        },
        ...{ givers: contacts(giver), enders: contacts(giver), ...more },
      }),
  };
}

const lands = new Map();

async function landOf(seed) {
  const atlas = emptied(await testWorld(seed));
  const ground = { physics: await Physics.load(atlas), ownMap: 0 };
  const beside = (point, facing, yards) => {
    const { x, y } = stepFrom(point, facing, yards);
    return findSpot({ x, y }, ground);
  };
  return { atlas, at: await landmarksOf(seed), beside };
}

export async function builderOf(seed = SEED) {
  if (!lands.has(seed)) lands.set(seed, await landOf(seed));
  return builderFor(lands.get(seed));
}

/** A bot of level 5 beside a giver, in a zone with only what `build` puts there. What that returns is passed on. */
export async function hamlet(build, { seed = SEED, ...bot } = {}) {
  const builder = await builderOf(seed);
  const made = build(builder);
  const play = await scenario({ seed, level: 5, kit: 'usual', alter: () => builder.rows, ...bot });
  const questsIn = (kind) => play.deeds(kind).map(({ quest }) => quest);
  const hasFinished = () => play.simulation.fleet.receiptsOf(play.name).at(-1).status === 'finished';
  const zone = play.atlas.areaAt(play.at.start);
  return {
    ...play,
    ...made,
    questsIn,
    hasFinished,
    zone: zone.zone || zone.id,
    detail: (name = play.name) => play.simulation.fleet.bots.get(name.toLowerCase()).detail().quests,
    count: (id) => play.book().inventory.reduce((sum, held) => sum + (held.entry === id ? held.count : 0), 0),
    /** Until it has nothing left to do in the zone, which must come in time, with no rule broken. */
    async doQuests(seconds = 400) {
      play.assign({ type: 'quest', zone: zone.zone || zone.id });
      await play.run(0.5);
      expect(await play.run(seconds, hasFinished)).toBe(true);
      expect(play.violations).toEqual([]);
    },
  };
}
