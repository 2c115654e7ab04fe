import { Faction } from '../content/factions.ts';
import { gather } from './chores.ts';
import { deliver, parcel } from './deliveries.ts';
import type { Desk, Recipe } from './desk.ts';
import { FLAWS, type Flaw, HIDDEN_FLAWS, PLAIN_FLAWS } from './flaws.ts';
import { hubsOf } from './hubs.ts';
import { questFromLast } from './ids.ts';
import { talk } from './talks.ts';
import { FINDS, PARCELS } from './words.ts';

const RECIPES: Record<Flaw, Recipe> = {
  noSpawn(desk, level) {
    const name = `${desk.placeName()} Lurker`;
    const id = desk.person(name, level, [], { factionTemplate: Faction.monster });
    return {
      name: desk.title('kill', name),
      objectives: [{ kind: 'creature', id, count: 8, slot: 0 }],
      size: 'ordinary',
    };
  },
  noEnder(desk) {
    const name = desk.word(PARCELS);
    return { name: desk.title('deliver', name), ...parcel(desk, name), enders: [], size: 'errand' };
  },
  noDrop(desk) {
    const [, name] = desk.word(FINDS);
    return {
      name: desk.title('collect', name),
      objectives: [{ kind: 'item', id: desk.item(name), count: 6 }],
      size: 'ordinary',
    };
  },
  // These three are written sound, and `asPlayed` breaks them.
  barrenObject: gather,
  lostCredit: talk,
  absentEnder: deliver,
};

/** One of each sort, in turn by stage. A world of start zones alone has them all. Nothing follows from any. */
export function publishBrokenQuests(desk: Desk): void {
  const { kind, team, stage } = desk.zone;
  const inTurn = [PLAIN_FLAWS, HIDDEN_FLAWS].map((flaws) => flaws[stage.index % flaws.length]);
  for (const [i, flaw] of (kind === 'start' && !team ? FLAWS : inTurn).entries()) {
    const id = questFromLast(desk.zone, FLAWS.indexOf(flaw));
    const level = stage.levels[0] + 2 + (stage.index === 0 ? i % 4 : 0);
    hubsOf(desk).town.publish(RECIPES[flaw](desk, level, id), id, level);
  }
}
