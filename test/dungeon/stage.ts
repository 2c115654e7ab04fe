import { pathLength, pointAlong, stepFrom } from '../../src/atlas/space.ts';
import { dungeonsOf } from '../../src/decision/dungeon/directory.ts';
import { surveyOf } from '../../src/decision/dungeon/survey.ts';
import { loadGeometry } from '../../wasm/geometry.ts';
import { scenario } from '../support/scenario.ts';
import { wholeWorld } from '../support/worlds.ts';

export const FIVE = [
  ['Alda', 'warrior', 'protection'],
  ['Bren', 'priest', 'holy'],
  ['Cole', 'mage', 'frost'],
  ['Dara', 'paladin', 'retribution'],
  ['Eben', 'rogue', 'combat'],
];

export const world = await wholeWorld(1);
export const ground = { atlas: world, ...(await loadGeometry(world)) };

/** Each seed has another of the world's dungeons, with places named by the yards along the way to its first boss. */
export function dungeonOf(seed) {
  const all = dungeonsOf(world);
  const { map, levels } = all[(seed - 1) % all.length];
  const survey = surveyOf(ground, map);
  const [{ creature: boss, way }] = survey.bosses;
  const brute = [...survey.haunts.keys()]
    .map(survey.kindOf)
    .find((kind) => !kind.isBoss && !kind.casts && !kind.scatters && kind.creature.aggroYards > 0)
    .creature.id;
  const along = (yards) => ({ map, ...pointAlong(way, Math.min(yards, pathLength(way))) });
  const floorBy = (point, facing, yards) =>
    ground.navigation.nearestPoint(map, stepFrom(point, facing, yards), 2);
  return { map, level: levels[0] + 2, survey, boss, brute, way, along, floorBy };
}

/**
 * A party of five in a dungeon that holds only `spawns`, whose creatures have a tenth of their health. The bots come
 * from the entrance; or with a `human`, four stand inside with it.
 */
export async function expedition(
  seed,
  {
    spawns,
    bosses,
    human,
    activity = { type: 'dungeon' },
    tables = {},
    realm,
    party = FIVE,
    healthDivisor = 10,
  },
) {
  const { map, level, survey, boss } = dungeonOf(seed);
  const { x, y, z, ...gate } = world.table('teleports').find(({ name }) => name === `dungeon${level - 1}-1`);
  const at = human ? { map, ...survey.start } : { map: gate.map, x, y, z };
  const common = { race: 'human', kit: 'usual', level, at };
  const [first, ...others] = party.slice(0, human ? 4 : 5).map(([name, className, spec, race = 'human']) => ({
    ...{ name, spec, class: className, ...common, race },
    activity: human ? { type: 'auto' } : activity,
  }));
  const plain = { map, facing: 0, respawnSeconds: [7200, 7200], wanderYards: 0, patrol: [] };
  const run = await scenario({
    ...{ seed, world, others, realm, ...first },
    ...(human && {
      grouped: true,
      scripted: true,
      humans: [{ name: 'Hal', class: 'mage', ...common, ...human }],
    }),
    alter: (atlas) => ({
      creatureSpawns: spawns.map((spawn, index) => ({ ...plain, id: index + 1, ...spawn })),
      creatureLinks: [],
      spawnPools: [],
      creatures: atlas
        .table('creatures')
        .map((each) =>
          survey.haunts.has(each.id)
            ? { ...each, health: each.health.map((n) => Math.ceil(n / healthDivisor)) }
            : each,
        ),
      instances: atlas
        .table('instances')
        .map((each) => (each.id === map ? { ...each, bosses: bosses ?? [boss] } : each)),
      ...tables,
    }),
  });
  const record = () => run.simulation.realm.runs()[0];
  return {
    ...run,
    record,
    names: [first, ...others].map(({ name }) => name),
    /** The spawns that are fighting. */
    fighting: () =>
      run.stage.creaturesWith('Alda').flatMap(({ spawn, alive, fights }) => (alive && fights ? spawn : [])),
    untilCleared: (seconds, eachFrame) =>
      run.run(seconds, () => {
        eachFrame?.();
        return run.simulation.nowMs % 1000 === 0 && record()?.cleared;
      }),
    untilSaid: (seconds, words) =>
      run.run(seconds, () => run.notices.some(({ text }) => text.includes(words))),
  };
}
