import { CreatureRank } from '../../atlas/content.ts';
import { distance, flatDistance, interpolate, type Point } from '../../atlas/space.ts';
import { crosses, type Threat, threatsInAtlas } from '../danger.ts';
import type { Mind } from '../memory.ts';
import { gaugeDeadliness } from '../safe-way.ts';

/** Broken gear makes anything look deadly, and is a reason to go: so what is no more than prey bars no way. */
const PREY_LEVELS_ABOVE = 2;
/** A trek goes round a few, but not through their country. */
const MOST_TO_GO_ROUND = 3;
const SHORT_WALK_YARDS = 60;
const MARGIN_YARDS = 200;

/** Whether the atlas says that the character would not live to get to a place. */
export function isBarred(mind: Mind, to: Point): boolean {
  const { client } = mind;
  const { atlas, view, navigation } = client;
  const { self } = view;
  const yards = flatDistance(self, to);
  if (yards < SHORT_WALK_YARDS) return false;
  const isDeadly = gaugeDeadliness(mind);
  const isAbove = ({ entry, level }: Threat): boolean =>
    atlas.find('creatures', entry)?.rank !== CreatureRank.normal || level > self.level + PREY_LEVELS_ABOVE;
  const threats = threatsInAtlas(client, interpolate(self, to, 0.5), yards / 2 + MARGIN_YARDS).filter(
    (threat) => distance(threat, self) > threat.aggroYards && isAbove(threat) && isDeadly(threat),
  );
  if (threats.length === 0) return false;
  if (threats.some((threat) => distance(threat, to) < threat.aggroYards)) return true;
  const way = [...navigation.findPath(view.map, self, to).points, to];
  const met = threats.filter((threat) => way.some((point, i) => crosses(way[i - 1] ?? self, point, threat)));
  return met.length > MOST_TO_GO_ROUND;
}
