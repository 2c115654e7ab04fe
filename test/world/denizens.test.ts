import { describe, expect, test } from 'vitest';
import { QUIET_YARDS } from '../../harness/world/dungeon/denizens/ground.ts';
import { populate } from '../../harness/world/dungeon/denizens/populate.ts';
import { DUNGEONS, digOf } from '../../harness/world/dungeon/generated.ts';
import { ItemClass } from '../../src/atlas/content.ts';
import { distance, stepFrom } from '../../src/atlas/space.ts';
import { Aura, Effect } from '../../src/atlas/spells.ts';
import { seededRandom } from '../../src/runtime/random.ts';
import { SEEDS } from './seeds.ts';

/** Medians of the game's own dungeons at the level, as docs/dungeon-denizens.md derives them. */
const REAL = {
  15: { health: 1076, swing: 69, bossHealth: 1502, bossSwing: 85 },
  30: { health: 2865, swing: 163, bossHealth: 5030, bossSwing: 169 },
  55: { health: 7842, swing: 416, bossHealth: 21_835, bossSwing: 725 },
};
/** Ragefire Chasm's creatures have so many others within 20 yards, on average. */
const REAL_NEIGHBOURS = 2.4;

const MECHANICS = {
  ground: ({ kind }) => kind === Effect.groundAura,
  cleave: ({ chainTargets }) => chainTargets > 1,
  adds: ({ kind }) => kind === Effect.summonWild,
  heal: ({ kind }) => kind === Effect.heal,
  fear: ({ aura }) => aura === Aura.fear,
  knockBack: ({ kind }) => kind === Effect.knockBack,
  enrage: ({ aura }) => aura === Aura.meleeHaste,
};

const byId = (rows, id) => rows.find((row) => row.id === id);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

describe.each(DUNGEONS.flatMap((kind) => SEEDS.map((seed) => ({ kind, seed, level: kind.level }))))(
  'the dungeon of level $level in world $seed',
  ({ kind, seed, level }) => {
    const { plan } = digOf(seed, kind);
    const rows = populate(plan, level, seededRandom(seed, 'denizens', level));
    const { creatureSpawns: spawns, creatureLinks: links, creatures, bosses } = rows;

    test('is as large and as crowded as the first of the game', () => {
      expect(spawns.length).toBeGreaterThanOrEqual(128);
      const followers = links.filter(({ follows }) => follows).map(({ spawn }) => spawn);
      expect(spawns.filter(({ id, patrol }) => patrol.length > 0 && !followers.includes(id))).toHaveLength(9);
      expect(followers).toHaveLength(4);
      expect(spawns.filter(({ entry }) => bosses.includes(entry))).toHaveLength(4);
      const neighbours = spawns.map((one) => spawns.filter((other) => distance(one, other) < 20).length - 1);
      expect(mean(neighbours)).toBeGreaterThan(REAL_NEIGHBOURS);
    });

    test('has everything on the floor, and nothing by the way in', () => {
      for (const point of spawns.flatMap((spawn) => [spawn, ...spawn.patrol])) {
        // Rounding may have moved it a hair over the margin that the floor keeps.
        const around = [0, 1, 2, 3].map((turn) => plan.floorAt(stepFrom(point, (turn * Math.PI) / 2, 0.2)));
        expect(around.find(Boolean)?.z).toBeCloseTo(point.z, 0);
        expect(distance(point, plan.wayIn)).toBeGreaterThan(QUIET_YARDS - 6);
      }
    });

    test('has the real figures', () => {
      const plain = creatures.filter(({ rank, mana }) => rank === 1 && mana[1] === 0);
      const [boss, elite] = [true, false].map((is) => plain.find(({ id }) => bosses.includes(id) === is));
      expect([elite.health[1], boss.health[1]]).toEqual([REAL[level].health, REAL[level].bossHealth]);
      expect(mean(elite.damage) / REAL[level].swing).toBeCloseTo(1, 1);
      expect(mean(boss.damage) / REAL[level].bossSwing).toBeCloseTo(1, 1);
    });

    test.each(Object.keys(MECHANICS))('has one boss with %s', (name) => {
      const has = (boss) =>
        byId(creatures, boss).spells.some((id) => byId(rows.spells, id).effects.some(MECHANICS[name]));
      expect(bosses.filter(has)).toHaveLength(1);
    });

    test('can be opened door by door', () => {
      const roomOf = (point) =>
        plan.rooms.reduce((a, b) => (distance(a.middle, point) < distance(b.middle, point) ? a : b)).id;
      const doors = plan.doorways.map((doorway) => {
        const { entry, openers: [opener] = [] } = rows.gameObjectSpawns.find(
          (spawn) => distance(spawn, doorway) < 0.1,
        );
        if (opener?.by === 'use') return { doorway, needs: plan.corridors[doorway.corridor].from };
        const key = byId(rows.locks, byId(rows.gameObjects, entry).lock)?.ways[0].key;
        const holder =
          opener?.id ?? rows.creatureLoot.find(({ drops }) => byId(drops, key)?.percent === 100).id;
        const [only, ...others] = spawns.filter((spawn) => spawn.entry === holder);
        expect(others).toEqual([]);
        return { doorway, needs: roomOf(only) };
      });
      const reached = new Set([0]);
      for (const _ of plan.rooms) {
        for (const { id, from, to } of plan.corridors) {
          const isOpen = doors.every(({ doorway, needs }) => doorway.corridor !== id || reached.has(needs));
          if (isOpen && (reached.has(from) || reached.has(to))) reached.add(from).add(to);
        }
      }
      expect(reached.size).toBe(plan.rooms.length);
    });

    test('has rare armour of each kind that is worn at its level, and names no drop twice', () => {
      const rare = rows.referenceLoot.flatMap(({ drops }) => drops.map(({ id }) => byId(rows.items, id)));
      expect(new Set(rare.map(({ quality }) => quality))).toEqual(new Set([3]));
      const kinds = rare.filter((item) => item.class === ItemClass.armor).map(({ subclass }) => subclass);
      expect(kinds).toEqual(expect.arrayContaining(level < 40 ? [1, 2, 3, 6] : [1, 2, 3, 4, 6]));
      for (const { drops } of rows.creatureLoot)
        expect(new Set(drops.map(({ id }) => id)).size).toBe(drops.length);
    });
  },
);
