import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Atlas } from '../../src/atlas/atlas.ts';
import { ClassId, RaceId } from '../../src/atlas/classes.ts';
import { type ImportOptions, type ImportSummary, importAtlas } from '../../src/atlas/import/import-atlas.ts';
import { gridOf } from '../../src/atlas/space.ts';
import { emulatorFile, hasEmulatorFiles } from '../support/emulator-files.ts';
import { hasMariaDb, type MariaDb, startMariaDb } from '../support/mariadb.ts';

const facts = hasEmulatorFiles && JSON.parse(readFileSync(emulatorFile('captures/world.facts.json'), 'utf8'));

describe.skipIf(!hasEmulatorFiles || !hasMariaDb).each(['cmangos', 'vmangos'])(
  'the realm that %s was booted on',
  (emulator) => {
    let folder: string;
    let mariadb: MariaDb;
    let options: ImportOptions;
    let summary: ImportSummary;
    let atlas: Atlas;

    beforeAll(async () => {
      folder = mkdtempSync(join(tmpdir(), 'botsys-sample-'));
      mariadb = await startMariaDb();
      options = {
        serverData: emulatorFile('sample-realm', emulator, 'data'),
        databaseUrl: await mariadb.load(
          'world',
          readFileSync(emulatorFile('sample-realm', emulator, 'world.sql'), 'utf8'),
        ),
        out: join(folder, 'sample.atlas'),
      };
      summary = await importAtlas(options);
      atlas = Atlas.open(options.out);
    });

    afterAll(async () => {
      atlas?.close();
      await mariadb?.stop();
      rmSync(folder, { recursive: true });
    });

    test('no content is left out', () => {
      expect(Object.keys(summary.leftOut)).toEqual(['.vmtree files that are no tile of a known map']);
      expect(summary.found).toMatchObject({
        creatures: facts.creatures.length,
        creatureSpawns: facts.spawns.length,
        items: facts.items.length,
        spells: facts.spells.length,
      });
    });

    test('creatures and their loot', () => {
      for (const {
        entry,
        name,
        level,
        hp,
        faction,
        npcflag,
        type,
        dmg,
        gold,
        loot,
        rank,
      } of facts.creatures) {
        const creature = atlas.find('creatures', entry);
        expect(creature).toMatchObject({
          name,
          type,
          rank,
          factionTemplate: faction,
          npcFlags: npcflag,
          level: [level, level],
          health: [hp, hp],
          copper: [gold, gold],
        });
        expect((creature.damage[0] + creature.damage[1]) / 2).toBeCloseTo(dmg);
        const drops = atlas.find('creatureLoot', creature.loot)?.drops ?? [];
        expect(
          drops.map((drop) => [drop.id, drop.questOnly ? -drop.percent : drop.percent, drop.count[1]]),
        ).toEqual(loot);
      }
    });

    test('spawns, objects and the graveyard stand on imported tiles', () => {
      for (const { guid, entry, map, x, y, z, o, move } of facts.spawns) {
        const spawn = atlas.find('creatureSpawns', guid);
        expect(spawn).toMatchObject({ entry, map, x, y, z, facing: o });
        expect(spawn.wanderYards > 0).toBe(move === 1);
        expect(spawn.patrol.map((point) => [point.x, point.y, point.z])).toEqual(facts.waypoints[guid] ?? []);
        expect(atlas.ground(map, gridOf(x), gridOf(y)).terrain.heights.length).toBeGreaterThan(0);
        expect(atlas.navmesh(map, gridOf(x), gridOf(y)).length).toBeGreaterThan(0);
      }
      for (const { guid, entry, name, type, x, y, z, data } of facts.gameObjects) {
        expect(atlas.find('gameObjectSpawns', guid)).toMatchObject({ entry, x, y, z });
        const object = atlas.find('gameObjects', entry);
        expect({ ...object, data: { ...object.data } }).toMatchObject({ name, type, data });
      }
      expect(atlas.table('graveyards')).toEqual([facts.graveyard]);
    });

    test('spells and lessons', () => {
      for (const { id, name, castMs, durationMs, mana, cooldownMs, school, effects } of facts.spells) {
        expect(atlas.find('spells', id)).toMatchObject({
          name,
          castMs,
          durationMs,
          cost: mana,
          cooldownMs,
          school,
          effects: effects.map(({ effect, points, target, aura = 0, period = 0, misc = 0 }) => ({
            kind: effect,
            points: [points, points],
            targets: [target, 0],
            aura,
            periodMs: period,
            misc,
          })),
        });
      }
      expect(atlas.table('lessons')).toMatchObject([{ class: ClassId.warrior, spell: facts.trainer.learns }]);
    });

    test('items', () => {
      for (const fact of facts.items) {
        const item = atlas.find('items', fact.entry);
        expect(item).toMatchObject({
          name: fact.name,
          class: fact.cls,
          subclass: fact.sub,
          inventoryType: fact.inv,
          armor: fact.armor,
          buyCopper: fact.buy,
          sellCopper: fact.sell,
          stackSize: fact.stack,
          bagSlots: fact.slots,
          damage: [fact.dmin, fact.dmax],
          swingMs: fact.delay,
        });
        expect([item.use?.spell ?? 0, item.attributes.stamina ?? 0]).toEqual([fact.spell, fact.statv]);
      }
    });

    test('a new priest', () => {
      const { starts, spells, items, levels } = atlas.origin(RaceId.human, ClassId.priest);
      const { map, x, y, z, o } = facts.start;
      expect(starts).toEqual([{ map, x, y, z, facing: o }]);
      expect(new Set(spells)).toEqual(new Set([...facts.knownSpells, ...facts.knownSpellsClass5]));
      expect(items.map(({ id, count }) => [id, count])).toEqual(facts.startItems);
      for (const [level, { stats, class5, xpToNext }] of Object.entries(facts.levels)) {
        expect(levels[level - 1]).toMatchObject({ stamina: stats.sta, health: class5.hp, mana: class5.mana });
        expect(atlas.table('realm').experienceToNext[level - 1]).toBe(xpToNext);
      }
    });

    test('the quest, the vendor, the flight and the cave', () => {
      const [{ entry, title, giver, kill, killCount, item, itemCount, money, choice }] = facts.quests;
      expect(atlas.find('quests', entry)).toMatchObject({
        name: title,
        givers: [{ id: giver }],
        objectives: [
          { id: kill, count: killCount },
          { id: item, count: itemCount },
        ],
        reward: { copper: money, experience: 100, choices: choice.map((id) => ({ id })) },
      });
      expect(atlas.table('vendors')[0].wares.map(({ item, stock = 0 }) => [item, stock])).toEqual(
        facts.vendor,
      );
      expect(atlas.table('taxiNodes')).toMatchObject(facts.taxiNodes);
      const [{ copper, points }] = atlas.table('taxiPaths');
      expect([copper, points.map(({ x, y, z }) => [x, y, z])]).toEqual([facts.taxiCost, facts.taxiPath]);
      for (const {
        id,
        r,
        to: { o, ...to },
        ...place
      } of facts.areaTriggers) {
        expect(atlas.find('areaTriggers', id)).toMatchObject({
          ...place,
          radiusYards: r,
          teleport: { ...to, facing: o },
        });
      }
      expect(atlas.find('areaTriggers', facts.innTrigger.id).tavern).toBe(true);
      expect(atlas.find('instances', facts.areaTriggers[0].to.map).entrances).toEqual([
        facts.areaTriggers[0].id,
      ]);
    });
  },
);
