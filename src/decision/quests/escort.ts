import { distance } from '../../atlas/space.ts';
import { inQuestLog, questLogOf } from '../../client/quest-log.ts';
import { creaturesOf, isInCombat, placeNow } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import type { Guid } from '../../protocol/guid.ts';
import { isAvoided, type Mind } from '../memory.ts';
import type { Objective } from '../objective.ts';
import { bestOf } from '../upkeep/scores.ts';
import { asideOf, setAside } from './journal.ts';
import { wardOf } from './method.ts';

/** Neither rewarded, failed nor at its end. */
export function isEscorting({ client: { view } }: Mind, quest: number): boolean {
  const entry = inQuestLog(view, quest);
  return !!entry && !entry.failed && !entry.complete && !view.dialogue.reported.includes(quest);
}

/** Whoever is fighting the ward. */
export function foeOf(mind: Mind, ward: Guid): Unit | undefined {
  const { units } = mind.client.view;
  const aimedAt = units.get(ward)?.target;
  for (const unit of units.values()) {
    const isFoe =
      unit.entry !== 0 &&
      unit.health > 0 &&
      isInCombat(unit) &&
      (unit.target === ward || unit.guid === aimedAt);
    if (isFoe && !isAvoided(mind, 'defend', unit.guid)) return unit;
  }
  return undefined;
}

/** While it has somebody to escort, it does nothing else. An escort whose ward is gone or will not move has failed. */
export function nextEscortObjective(mind: Mind): Objective | undefined {
  const { client } = mind;
  const { atlas, view } = client;
  for (const { quest } of questLogOf(view)) {
    const known = atlas.find('quests', quest);
    const escort = known && wardOf(known);
    if (!escort || !isEscorting(mind, quest) || asideOf(mind, quest)) continue;
    const ward = bestOf(
      creaturesOf(view, [escort.creature]).filter(({ health }) => health > 0),
      (unit) => -distance(view.self, placeNow(client, unit)),
    );
    if (!ward || isAvoided(mind, 'escort', quest)) {
      setAside(mind, quest, 'failed');
      continue;
    }
    const foe = foeOf(mind, ward.guid);
    return foe
      ? { type: 'defend', subject: foe.guid }
      : { type: 'escort', subject: quest, ward: ward.guid, pauseMs: escort.pauseMs };
  }
  return undefined;
}
