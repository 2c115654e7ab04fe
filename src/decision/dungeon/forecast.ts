import { CreatureType, type Team } from '../../atlas/content.ts';
import { templateOfTeam } from '../../atlas/regions/foes.ts';
import { type Point, pointOf } from '../../atlas/space.ts';
import { isAttackable } from '../../client/units.ts';
import type { Ground } from '../../travel/passages.ts';
import { aggroYardsAt } from '../danger.ts';
import type { Gate } from './gates.ts';
import { isPatrol, type Lookout, type Lurker, notices } from './lookout.ts';
import { inKillOrder, packOf } from './packs.ts';
import { BERTH_YARDS, STEP_YARDS } from './stretch.ts';
import { gatesAlong, type Survey } from './survey.ts';
import { stepsAlong } from './ways.ts';

/** What a party can expect on the way to one boss, with every creature at its spawn. */
export interface Stage {
  boss: number;
  way: Point[];
  /** Those that no earlier stage passes. */
  gates: Gate[];
  /** In the order that they are met. The boss's own is among them. */
  packs: Lurker[][];
}

/** Every member of a pool counts, though only some will be there. */
function lookoutOfAtlas(ground: Ground, survey: Survey, team: Team, level: number): Lookout {
  const { atlas } = ground;
  const own = templateOfTeam(atlas.table('races'), atlas.table('factionTemplates'), team)?.id ?? 0;
  const lurkers = [...survey.posts.values()].flatMap((post): Lurker | [] => {
    const { spawn, beat } = post;
    const kind = survey.kindOf(spawn.entry);
    if (!kind || kind.creature.type === CreatureType.critter) return [];
    const { factionTemplate: faction, aggroYards, unitFlags, level: levels } = kind.creature;
    const isHostile = aggroYards > 0 && isAttackable(unitFlags) && atlas.attitude(faction, own) === 'hostile';
    if (!isHostile && !kind.isBoss) return [];
    return {
      guid: spawn.id,
      kind,
      faction,
      noticeYards: isHostile ? aggroYardsAt(aggroYards, levels[1] - level) : 0,
      post,
      home: spawn,
      strollYards: beat ? 0 : spawn.wanderYards,
      phase: beat && 0,
      ...pointOf(spawn),
    };
  });
  return { ground, survey, lurkers, isScreened: () => false };
}

const meets = (lookout: Lookout, lurker: Lurker, step: Point): boolean =>
  isPatrol(lurker)
    ? !!lurker.post?.beat?.some((_, second) => notices(lookout, lurker, step, BERTH_YARDS, second))
    : notices(lookout, lurker, step, BERTH_YARDS);

/** A run as the atlas alone foretells it, and the creatures that it leaves be. */
export function forecastOf(
  ground: Ground,
  survey: Survey,
  team: Team,
  level: number,
): { stages: Stage[]; spared: Lurker[] } {
  const lookout = lookoutOfAtlas(ground, survey, team, level);
  const passed = new Set<Gate>();
  function packWith(target: Lurker): Lurker[] {
    // A patrol is taken where it is alone, and a pack when no patrol is by.
    const alike = lookout.lurkers.filter(
      (other) =>
        (!isPatrol(target) && !isPatrol(other)) ||
        other.post?.spawn.patrol[0]?.x === target.post?.spawn.patrol[0]?.x,
    );
    return packOf({ ...lookout, lurkers: alike }, { target, seconds: 0, chase: [], exposure: [] });
  }
  function take(pack: Lurker[]): Lurker[] {
    lookout.lurkers = lookout.lurkers.filter((lurker) => !pack.includes(lurker));
    return inKillOrder(pack);
  }
  const stages = survey.bosses.flatMap(({ creature, way }): Stage | [] => {
    if (!way) return [];
    const packs: Lurker[][] = [];
    for (const step of stepsAlong(ground, survey.map, way, STEP_YARDS)) {
      for (const lurker of lookout.lurkers) {
        const pack = lookout.lurkers.includes(lurker) && meets(lookout, lurker, step) && packWith(lurker);
        // A boss's guards come with it.
        if (pack && !pack.some(({ kind }) => kind.isBoss)) packs.push(take(pack));
      }
    }
    const boss = lookout.lurkers.find(({ kind }) => kind.creature.id === creature);
    const gates = gatesAlong(ground, survey, way).filter((gate) => !passed.has(gate));
    for (const gate of gates) passed.add(gate);
    return { boss: creature, way, gates, packs: boss ? [...packs, take(packWith(boss))] : packs };
  });
  return { stages, spared: lookout.lurkers };
}
