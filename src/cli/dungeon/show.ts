import { loadGeometry } from '../../../wasm/geometry.ts';
import type { Atlas } from '../../atlas/atlas.ts';
import type { Team } from '../../atlas/content.ts';
import { type Point, pathLength, pointOf } from '../../atlas/space.ts';
import { type Dungeon, dungeonNamed, dungeonsOf } from '../../decision/dungeon/directory.ts';
import { forecastOf, type Stage } from '../../decision/dungeon/forecast.ts';
import type { Gate, Opener } from '../../decision/dungeon/gates.ts';
import type { Kind } from '../../decision/dungeon/kinds.ts';
import type { Lurker } from '../../decision/dungeon/lookout.ts';
import { type Survey, surveyOf } from '../../decision/dungeon/survey.ts';
import { counted, countsOf } from '../../gateway/counting.ts';
import { InputError } from '../../runtime/input-error.ts';
import { printable, table } from '../table.ts';
import { drawAsText, SVG_CANVAS, writeSvg } from '../travel/route-drawing.ts';
import {
  areaAround,
  backdropOf,
  type Canvas,
  type Panel,
  patchesOfMesh,
  tilesIn,
} from '../travel/route-map.ts';
import { openWorld, type WorldOptions } from '../world.ts';

const TEXT_CANVAS: Canvas = { columns: 110, rows: 44, cellAspect: 2 };
const MARGIN_YARDS = 10;
const KEY =
  '# the way   + a patrol   x a creature   @ the way in   1 that boss   D a door   O what opens one';
const TRAITS: [keyof Kind, string][] = [
  ['heals', 'heals'],
  ['casts', 'casts'],
  ['scatters', 'runs or fears'],
  ['knocksBack', 'knocks back'],
];

export interface ShowOptions extends WorldOptions {
  team: Team;
  level?: number;
  svg?: string;
  json?: boolean;
}

const creatureName = (atlas: Atlas, id: number): string =>
  atlas.find('creatures', id)?.name ?? `creature ${id}`;
const pointText = ({ x, y, z }: Point): string => [x, y, z].map(Math.round).join(',');

function openerText(atlas: Atlas, opener: Opener): string {
  const isKill = opener.by === 'kill';
  const name = isKill
    ? creatureName(atlas, opener.creature)
    : atlas.find('gameObjects', opener.object.entry)?.name;
  if (opener.key) return `${atlas.find('items', opener.key)?.name}, from ${name}`;
  return isKill ? `the death of ${name}` : `${name} at ${pointText(opener.object)}`;
}

function opensBy(atlas: Atlas, { door, isHandled, openers }: Gate): string {
  if (door.spawn.startsOpen) return 'nothing: it stands open';
  if (openers.length > 0) return openers.map((opener) => openerText(atlas, opener)).join(', or ');
  return isHandled ? 'hand, if a member can work its lock' : 'nothing that the atlas knows';
}

function describePack(pack: Lurker[]) {
  const names = pack.map(({ kind }) => kind.creature.name);
  const [{ post }] = pack;
  return {
    at: pointOf(pack[0]),
    creatures: Array.from(countsOf(names), ([name, count]) => ({ name, count })),
    traits: TRAITS.filter(([trait]) => pack.some(({ kind }) => kind[trait])).map(([, text]) => text),
    roundSeconds: post?.beat?.length,
  };
}

const describeStage = (atlas: Atlas, { boss, way, gates, packs }: Stage) => ({
  boss: creatureName(atlas, boss),
  yards: Math.round(pathLength(way)),
  way,
  doors: gates.map((gate) => ({
    name: gate.door.template.name,
    at: pointOf(gate.door.spawn),
    opensBy: opensBy(atlas, gate),
  })),
  pulls: packs.map(describePack),
});

function wordsOf(stage: ReturnType<typeof describeStage>, index: number): string[] {
  const pulls = stage.pulls.map(({ at, creatures, traits, roundSeconds }) => [
    '  ',
    pointText(at),
    creatures.map(({ name, count }) => (count > 1 ? `${count} × ${name}` : name)).join(', '),
    [...(roundSeconds ? [`patrols, ${roundSeconds} s a round`] : []), ...traits].join('; '),
  ]);
  return [
    '',
    printable(`${index + 1}  ${stage.boss}: ${stage.yards} yards, ${counted(pulls.length, 'pull')}`),
    ...stage.doors.map(({ name, at, opensBy }) =>
      printable(`    ${name} at ${pointText(at)} opens by ${opensBy}`),
    ),
    ...table(pulls),
  ];
}

function panelOf(atlas: Atlas, survey: Survey, stages: Stage[], canvas: Canvas): Panel {
  const { map, start, haunts } = survey;
  const posts = [...survey.posts.values()];
  const area = areaAround([start, ...posts.map(({ spawn }) => spawn)], MARGIN_YARDS);
  const { title, cells, spotOf } = backdropOf(atlas.find('maps', map)?.name, area, canvas, [
    patchesOfMesh(atlas, tilesIn(atlas, map, area)),
  ]);
  const spotAt = ({ x, y }: Point) => spotOf(x, y);
  for (const [column, row] of posts.flatMap(({ spawn, beat }) => (beat ? [] : [spotAt(spawn)])))
    cells[Math.floor(row)]?.fill('danger', Math.floor(column), Math.floor(column) + 1);
  const gates = stages.flatMap((stage) => stage.gates);
  const openers = gates
    .flatMap((gate) => gate.openers)
    .flatMap((opener) =>
      opener.by === 'use' ? opener.object : (haunts.get(opener.creature)?.[0].spawn ?? []),
    );
  const marks: [string, Point][] = [
    ['@', start],
    ...openers.map((at): [string, Point] => ['O', at]),
    ...gates.map(({ door }): [string, Point] => ['D', door.spawn]),
    ...stages.map(({ way }, index): [string, Point] => [`${index + 1}`, way[way.length - 1]]),
  ];
  return {
    title,
    cells,
    lines: [
      ...posts.flatMap(({ beat }) => (beat ? { by: 'link' as const, spots: beat.map(spotAt) } : [])),
      ...stages.map(({ way }) => ({ by: 'foot' as const, spots: way.map(spotAt) })),
    ],
    marks: marks.map(([label, at]) => ({ label, spot: spotAt(at) })),
  };
}

function list(dungeons: Dungeon[], json = false): void {
  const rows = dungeons.map(({ map, name, levels, players }) => [map, name, levels.join('-'), players]);
  console.log(
    json ? JSON.stringify(dungeons) : table([['map', 'name', 'levels', 'players'], ...rows]).join('\n'),
  );
}

async function show(atlas: Atlas, dungeon: Dungeon, options: ShowOptions): Promise<void> {
  const { team, level = dungeon.levels[0], svg, json } = options;
  const ground = { atlas, ...(await loadGeometry(atlas)) };
  const survey = surveyOf(ground, dungeon.map);
  const { stages, spared } = forecastOf(ground, survey, team, level);
  const described = stages.map((stage) => describeStage(atlas, stage));
  const leftOut = survey.bosses
    .filter(({ way }) => !way)
    .map(({ creature }) => ({
      boss: creatureName(atlas, creature),
      why: survey.haunts.has(creature) ? 'no way leads there' : 'it has no spawn',
    }));
  const fought = stages.flatMap(({ packs }) => packs).flat().length;
  const words = [
    printable(
      `${dungeon.name} (map ${dungeon.map}) for level ${level}: ${fought} creatures to fight, and ${spared.length} to leave be`,
    ),
    ...described.flatMap(wordsOf),
    ...leftOut.map(({ boss, why }) => printable(`-  ${boss}: ${why}`)),
  ];
  if (svg !== undefined) await writeSvg(svg, words, [panelOf(atlas, survey, stages, SVG_CANVAS)]);
  if (json)
    console.log(JSON.stringify({ ...dungeon, level, stages: described, leftOut, spared: spared.length }));
  else console.log([...words, ...drawAsText([panelOf(atlas, survey, stages, TEXT_CANVAS)], KEY)].join('\n'));
}

export async function showDungeon(name: string | undefined, options: ShowOptions): Promise<void> {
  const atlas = await openWorld(options, 1);
  try {
    const dungeon = name === undefined ? undefined : dungeonNamed(atlas, name);
    if (name === undefined) list(dungeonsOf(atlas), options.json);
    else if (dungeon) await show(atlas, dungeon, options);
    else throw new InputError(`no one dungeon is named ${name}; "botsys dungeon show" lists them`);
  } finally {
    atlas.close();
  }
}
