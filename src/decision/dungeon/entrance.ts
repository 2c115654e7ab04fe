import { triggersOn } from '../../atlas/area-triggers.ts';
import type { AreaTrigger } from '../../atlas/content.ts';
import { judge } from '../../atlas/quest-rules.ts';
import { distance, type Place } from '../../atlas/space.ts';
import { secondsTo } from '../../travel/estimate.ts';
import { placeOf } from '../../travel/passages.ts';
import type { Mind } from '../memory.ts';
import { sheetOf } from '../sheet.ts';
import { bestOf } from '../upkeep/scores.ts';

/** The nearest of some portals that is not known to be barred to the character. */
function nearestOpen(mind: Mind, portals: AreaTrigger[]): AreaTrigger | undefined {
  const { atlas, view } = mind.client;
  const open = portals.filter(
    ({ teleport }) => !teleport?.condition || judge(atlas, teleport.condition, sheetOf(mind)) !== false,
  );
  if (open.length <= 1) return open[0];
  const onThisMap = open.filter((trigger) => trigger.map === view.map);
  return (
    bestOf(onThisMap, (trigger) => -distance(trigger, view.self)) ??
    bestOf(open, (trigger) => -secondsTo(mind, trigger)) ??
    open[0]
  );
}

export function portalInto(mind: Mind, map: number): AreaTrigger | undefined {
  const { atlas } = mind.client;
  const entrances = atlas.find('instances', map)?.entrances ?? [];
  return nearestOpen(
    mind,
    entrances.flatMap((id) => atlas.find('areaTriggers', id) ?? []),
  );
}

export function wayOutOf(mind: Mind): AreaTrigger | undefined {
  const { atlas, view } = mind.client;
  return nearestOpen(
    mind,
    triggersOn(atlas, view.map).filter(({ teleport }) => teleport && teleport.map !== view.map),
  );
}

export function entranceFor(mind: Mind, map: number): Place | undefined {
  const portal = portalInto(mind, map);
  return portal && placeOf(portal);
}
