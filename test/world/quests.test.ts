import { afterAll, describe, expect, test } from 'vitest';
import { plotsOf } from '../../harness/world/plots.ts';
import { asPlayed, FLAWS, flawOf } from '../../harness/world/quests/flaws.ts';
import { idIn, questFromLast } from '../../harness/world/quests/ids.ts';
import { assembleWorld, generateLayouts } from '../../harness/world/world.ts';
import { allows, ItemClass } from '../../src/atlas/content.ts';
import { questBar } from '../../src/atlas/quest-rules.ts';
import { startingReputation } from '../../src/atlas/reputation.ts';
import { flatDistance } from '../../src/atlas/space.ts';
import { Effect } from '../../src/atlas/spells.ts';
import { surveyQuests } from '../../src/decision/quests/survey.ts';
import { Physics } from '../../wasm/physics.ts';
import { testWorld, wholeWorld } from '../support/worlds.ts';
import { mishapOn } from './mishaps.ts';
import { SEEDS } from './seeds.ts';

const has = (test) => (quest) => quest.objectives.some(test);
const asks = (atlas, table) =>
  has(
    ({ kind, id }) =>
      kind === 'item' && atlas.table(table).some(({ drops }) => drops.some((drop) => drop.id === id)),
  );

const kindsIn = (atlas) => ({
  kill: has(({ kind, spell, talk }) => kind === 'creature' && !spell && !talk),
  'collect from creatures': asks(atlas, 'creatureLoot'),
  'collect from objects': asks(atlas, 'gameObjectLoot'),
  'use an object': has(({ kind, spell }) => kind === 'gameObject' && !spell),
  'use an item on a creature': has(({ kind, item }) => kind === 'creature' && item),
  'use an item on an object': has(({ kind, item }) => kind === 'gameObject' && item),
  deliver: ({ givenItem, objectives }) => givenItem && objectives[0].id === givenItem.id,
  talk: has(({ kind }) => kind === 'talk'),
  'talk for a counter': has(({ kind, talk }) => kind === 'creature' && talk),
  'talk for an item': has(({ kind, talk }) => kind === 'item' && talk),
  explore: has(({ kind }) => kind === 'explore'),
  escort: has(({ kind }) => kind === 'escort'),
  timed: ({ limitSeconds }) => limitSeconds,
  'from an item': ({ givers }) => givers[0].kind === 'item',
  'from an object': ({ givers }) => givers[0].kind === 'gameObject',
  'after either': ({ after }) => after?.length > 1,
  'after both': ({ after }) => after?.[0].length > 1,
  exclusive: ({ excludes }) => excludes,
  'for the trusted': ({ minReputation }) => minReputation,
  'for a group': ({ players }) => players,
});

/** Takes and hands in whatever the rules allow, level by level, preferring the first or the last of those open. */
function handedInBy(atlas, { race, class: classId }, order) {
  const [done, gained] = [new Set(), new Map()];
  const sheet = {
    level: 1,
    race,
    class: classId,
    questState: () => undefined,
    wasRewarded: (id) => done.has(id),
    reputation: (id) =>
      startingReputation(atlas.find('factions', id), race, classId).points + (gained.get(id) ?? 0),
  };
  const quests = atlas.table('quests').filter(({ id }) => !flawOf(id));
  const sorted = quests.sort(
    (a, b) => Number(Boolean(b.leadsTo)) - Number(Boolean(a.leadsTo)) || order * (a.id - b.id),
  );
  for (; sheet.level <= 60; sheet.level++) {
    for (const quest of [...sorted, ...sorted, ...sorted].filter(({ level }) => level <= sheet.level + 3)) {
      if (questBar(atlas, quest, sheet)) continue;
      done.add(quest.id);
      for (const { faction, points } of quest.reward.reputation)
        gained.set(faction, (gained.get(faction) ?? 0) + points);
    }
  }
  return [...done];
}

describe.each(process.env.WORLD_SEEDS ? SEEDS : [1])('the quests of world %i', async (seed) => {
  const atlas = await wholeWorld(seed);
  afterAll(() => atlas.close());
  const all = atlas.table('quests');
  const sound = all.filter(({ id }) => !flawOf(id));
  const zones = atlas
    .table('areas')
    .filter(({ map }) => !atlas.find('instances', map))
    .filter(({ name }) => !name.startsWith('Port'));

  test('every zone with camps has every kind, and every flaw is found in each team’s first three', () => {
    expect(sound.length).toBeGreaterThan(300);
    const kinds = Object.entries(kindsIn(atlas));
    const lacking = zones.flatMap(({ id, name }) => {
      const own = sound.filter(({ zone }) => zone === id);
      return kinds.filter(([, isOne]) => !own.some(isOne)).map(([kind]) => `${name}: ${kind}`);
    });
    expect(lacking).toEqual([]);
    for (const race of [1, 2]) {
      const early = all.filter(({ level, races }) => level <= 20 && allows(races, race));
      expect(new Set(early.map(({ id }) => flawOf(id)))).toEqual(new Set([undefined, ...FLAWS]));
    }
  });

  test('the atlas shows the plain flaws and no others; what is played shows the hidden ones too', () => {
    const pairsIn = (world) =>
      new Set(
        surveyQuests(world).map(({ quest, flaw }) => `${quest.players ? 'group' : flawOf(quest.id)} ${flaw}`),
      );
    const both = [
      'undefined undefined',
      'group needs_group',
      'noSpawn not_spawned',
      'noEnder no_ender',
      'noDrop no_source',
    ];
    const hidden = ['barrenObject', 'lostCredit', 'absentEnder'];
    expect(pairsIn(atlas)).toEqual(new Set([...both, ...hidden.map((flaw) => `${flaw} undefined`)]));
    const added = [...pairsIn(asPlayed(atlas))].filter((pair) => !both.includes(pair));
    expect(added.map((pair) => pair.split(' ')[0]).sort()).toEqual(hidden.sort());
    expect(added.filter((pair) => pair.endsWith('undefined'))).toEqual([]);
  });

  test('the rules let somebody reach each sound quest', () => {
    const origins = atlas.table('origins');
    const firstOf = (key) => [...new Map(origins.map((origin) => [key(origin), origin])).values()];
    const team = ({ race }) => allows(0b0100_1101, race);
    const cast = new Set([
      ...firstOf(({ race }) => race),
      ...firstOf((origin) => `${origin.class} ${team(origin)}`),
    ]);
    const reached = new Set([...cast].flatMap((origin, i) => handedInBy(atlas, origin, i % 2 ? 1 : -1)));
    expect(sound.filter(({ id }) => !reached.has(id)).map(({ name }) => name)).toEqual([]);
  });

  test('a zone’s quests and the kills that they ask for give most of its levels', () => {
    const percents = new Map(
      atlas.table('creatureLoot').flatMap(({ drops }) => drops.map((drop) => [drop.id, drop.percent])),
    );
    const killsFor = ({ kind, id, count, spell, talk }) =>
      kind === 'creature' && !spell && !talk
        ? count
        : kind === 'item'
          ? (100 * count) / (percents.get(id) ?? Infinity)
          : 0;
    for (const { id, level } of zones) {
      const own = sound.filter(({ zone, players }) => zone === id && !players);
      const given = own.reduce(
        (sum, quest) =>
          sum +
          quest.reward.experience +
          quest.objectives.reduce((kills, each) => kills + killsFor(each), 0) * (45 + 5 * quest.level),
        0,
      );
      const needed = atlas
        .table('realm')
        .experienceToNext.slice(Math.max(level - 1, 0), level ? level + 5 : 9);
      expect(given / needed.reduce((sum, each) => sum + each)).toBeGreaterThan(0.6);
    }
  });

  test('a choice of armour has each kind that is worn at its level, and a class’s reward teaches it a spell', () => {
    for (const { level, reward } of sound) {
      const choices = reward.choices?.map(({ id }) => atlas.find('items', id)) ?? [];
      if (!choices.some((item) => item.class === ItemClass.armor && item.subclass === 2)) continue;
      expect(choices.map(({ subclass }) => subclass)).toEqual(level >= 45 ? [1, 2, 3, 4] : [1, 2, 3]);
    }
    const teaching = sound.filter(({ reward }) => reward.spell);
    expect(new Set(teaching.map(({ classes }) => classes)).size).toBe(6);
    for (const { reward, classes, minLevel } of teaching) {
      const [{ kind, triggerSpell }] = atlas.find('spells', reward.spell).effects;
      expect(kind).toBe(Effect.learnSpell);
      expect(atlas.table('lessons')).toContainEqual({
        class: Math.log2(classes) + 1,
        spell: triggerSpell,
        level: minLevel,
      });
    }
  });

  test('each dungeon has two quests that can be shared, for what lives in it', () => {
    for (const { id, entrances } of atlas.table('instances')) {
      const dwellers = atlas.table('creatureSpawns').flatMap(({ map, entry }) => (map === id ? entry : []));
      const own = all.filter(({ objectives }) =>
        objectives.some((each) => each.kind === 'creature' && dwellers.includes(each.id)),
      );
      expect(own).toHaveLength(2 * entrances.length);
      for (const quest of own) expect(quest).toMatchObject({ type: 81, flags: 0x8 });
    }
  });

  test('breadcrumbs lead from each start to level 58, over the sea', () => {
    for (const { id } of zones.filter(({ level }) => level === 0)) {
      const way = [atlas.find('areas', id)];
      for (const area of way) {
        const crumb = sound.find(({ zone, leadsTo }) => zone === area.id && leadsTo);
        if (crumb) way.push(atlas.find('areas', atlas.find('quests', crumb.leadsTo).zone));
      }
      expect([...new Set(way.map(({ level }) => level))]).toEqual([0, 10, 16, 22, 28, 34, 40, 46, 52, 58]);
      expect(new Set(way.map(({ map }) => map)).size).toBe(2);
    }
  });

  test('an escort’s path can be walked, and keeps clear of elites and guards', async () => {
    const physics = await Physics.load(atlas);
    for (const escort of sound
      .flatMap(({ objectives }) => objectives)
      .filter(({ kind }) => kind === 'escort')) {
      const home = atlas.table('creatureSpawns').find(({ entry }) => entry === escort.creature);
      expect(mishapOn(physics, home, escort.path, escort.path.at(-1))).toBeUndefined();
      expect(flatDistance(home, escort.path.at(-1))).toBeGreaterThan(40);
      const met = escort.path.flatMap((point) => atlas.spawnsNear({ ...point, map: home.map }, 25));
      const ranks = met.map(({ entry }) => atlas.find('creatures', entry).rank);
      expect(Math.max(...ranks)).toBe(0);
    }
  });
});

test('another seed has other quests', async () => {
  const worlds = await Promise.all([testWorld(1), testWorld(2)]);
  const [one, other] = worlds.map((atlas) => atlas.table('quests').map(({ name }) => name));
  for (const atlas of worlds) atlas.close();
  expect(one.filter((name) => other.includes(name)).length).toBeLessThan(one.length / 4);
});

test('a zone like an earlier one has the same quests, with things and places of its own', () => {
  const plots = plotsOf(7, { startOnly: true });
  const { content } = assembleWorld(1, plots, generateLayouts(1, plots), []);
  const outlineOf = (zone) =>
    content.quests
      .filter(({ id }) => id >= idIn(plots[zone], 'quest', 0) && id <= questFromLast(plots[zone], 0))
      .map(({ level, objectives, reward }) => [level, objectives.map(({ kind }) => kind), reward]);
  expect(outlineOf(6)).toEqual(outlineOf(0));
  expect(outlineOf(1)).not.toEqual(outlineOf(0));
  for (const table of ['quests', 'items', 'creatures', 'gameObjects', 'gossipMenus', 'areaTriggers', 'locks'])
    expect(new Set(content[table].map(({ id }) => id)).size).toBe(content[table].length);
  const spawns = [...content.creatureSpawns, ...content.gameObjectSpawns];
  const crowded = spawns
    .filter(({ entry }) => entry >= idIn({ id: 0 }, 'creature', 0))
    .filter((own) =>
      spawns.some((other) => other !== own && other.map === own.map && flatDistance(own, other) < 1),
    );
  expect(crowded).toEqual([]);
});
