import { distance, type Point, pathLength, pointOf } from '../../atlas/space.ts';
import { objectAt } from '../../client/doors.ts';
import { creaturesOf } from '../../client/units.ts';
import { isAvoided, type Mind } from '../memory.ts';
import { type Objective, spotOf } from '../objective.ts';
import { isFree } from '../prey.ts';
import { countOne, createExpedition, type Expedition } from './expedition.ts';
import { noteCorpses } from './fights.ts';
import { type Goal, goalAt } from './goals.ts';
import { surveyOf } from './survey.ts';

/** From so near the end of its way, it sets about what it came for. */
const NEAR_YARDS: Record<Goal['to'], number> = { kill: 25, use: 6, reach: 4 };
const WAIT: Objective = { type: 'wait', subject: 0 };

function workFor(mind: Mind, goal: Goal, { tries }: Expedition): Objective | undefined {
  const { client } = mind;
  if (goal.to === 'reach') return WAIT;
  if (goal.to === 'kill') {
    const unit = creaturesOf(client.view, [goal.creature]).find(isFree);
    return unit && !isAvoided(mind, 'hunt', unit.guid) ? { type: 'hunt', subject: unit.guid } : undefined;
  }
  const object = objectAt(client, goal.object)?.guid;
  if (object && isAvoided(mind, 'operate', object)) return WAIT;
  countOne(tries, goal.object.id);
  return object ? { type: 'operate', subject: object, object } : WAIT;
}

/** For a traveller bound for a place in the instance that it is in: the next step towards opening a door on the way, as a party would. */
export function nextPastDoors(mind: Mind): Objective | undefined {
  const { client, memory } = mind;
  const { mission } = memory.travel;
  const { map, self } = client.view;
  if (mission?.to.map !== map || !client.atlas.find('instances', map)) return undefined;
  const survey = surveyOf(client, map);
  mission.expedition ??= createExpedition(map, client.nowMs);
  const { expedition } = mission;
  const kindsSlain = expedition.slain.size;
  noteCorpses(mind, survey, expedition);
  if (expedition.slain.size > kindsSlain) expedition.foughtAtMs = client.nowMs;
  const seeker = { client, survey, expedition, here: pointOf(self), hands: [mind] };
  const open: Goal = { to: 'reach', way: [] };
  const goal = goalAt(seeker, mission.to, () => open);
  if (goal === open || !('way' in goal)) return undefined;
  const end = goal.way.at(-1) as Point;
  const yards = NEAR_YARDS[goal.to];
  if (Math.max(pathLength(goal.way), distance(self, end)) <= yards) return workFor(mind, goal, expedition);
  const subject = spotOf(end);
  return isAvoided(mind, 'voyage', subject)
    ? undefined
    : { type: 'voyage', subject, place: { map, ...pointOf(end) }, rangeYards: 2, isDaring: true };
}
