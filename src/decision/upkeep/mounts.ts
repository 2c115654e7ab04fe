import { distance, type Point } from '../../atlas/space.ts';
import type { Cast } from '../../client/actions.ts';
import type { Client } from '../../client/client.ts';
import { carriedSlots } from '../../client/inventory.ts';
import { isMounted } from '../../client/riding.ts';
import { readyAtMs } from '../../client/spellbook.ts';
import { isInCombat, lifeOf } from '../../client/units.ts';
import type { WorldView } from '../../client/world-view.ts';
import { remembered } from '../../runtime/remembered.ts';
import { isExposed } from '../danger.ts';
import type { Mind } from '../memory.ts';
import { mountSpeedOf, useOf } from './goods.ts';
import { canUse, type Owner, ownerOf } from './owner.ts';
import { bestOf } from './scores.ts';

/** No mount of the game asks less, so nobody below it need look for one. */
export const LOWEST_LEVEL = 40;
/** Mounting takes 3 s, which a plain mount makes up in 56 yards. */
const WORTH_MOUNTING_YARDS = 100;
const HEAD_YARDS = 2;
const SKY_YARDS = 40;

export const isOldEnoughToRide = ({ self }: WorldView): boolean => self.level >= LOWEST_LEVEL;

const steedsOf = remembered(({ atlas, spells }: Owner) =>
  [...spells].flatMap((spell) => (mountSpeedOf(atlas.find('spells', spell)) > 0 ? { spell } : [])),
);

/** The fastest that it can call, by a spell or from its bags. */
export function bestMount(mind: Mind): (Cast & { percent: number }) | undefined {
  const { atlas, view } = mind.client;
  const owner = ownerOf(mind);
  const items = carriedSlots(view).flatMap(({ guid, item: owned }) => {
    const item = owned && atlas.find('items', owned.entry);
    return item?.use && useOf(atlas, item) === 'mount' && canUse(owner, item)
      ? { spell: item.use.spell, item: guid }
      : [];
  });
  const mounts = [...items, ...steedsOf(owner)]
    .map((cast) => ({
      target: view.self.guid,
      percent: mountSpeedOf(atlas.find('spells', cast.spell)),
      ...cast,
    }))
    .filter(({ percent }) => percent > 0);
  return bestOf(mounts, ({ percent }) => percent);
}

const isUnderOpenSky = ({ physics, view: { map, self } }: Client): boolean =>
  physics.lineOfSight(
    map,
    { x: self.x, y: self.y, z: self.z + HEAD_YARDS },
    { x: self.x, y: self.y, z: self.z + SKY_YARDS },
  );

export function isWorthRiding(mind: Mind, to: Point): boolean {
  const { view } = mind.client;
  const isFar = distance(view.self, to) > WORTH_MOUNTING_YARDS;
  return (
    isFar &&
    isOldEnoughToRide(view) &&
    !isMounted(view) &&
    lifeOf(view) === 'alive' &&
    bestMount(mind) !== undefined
  );
}

/** The mount to call now, if this is a place and a moment for it. */
export function mountToCall(mind: Mind): (Cast & { readyAtMs: number }) | undefined {
  const { client } = mind;
  const { atlas, view, mover } = client;
  if (isInCombat(view.self) || mover.isAirborne || atlas.find('maps', view.map)?.kind !== 'continent')
    return undefined;
  const mount = bestMount(mind);
  const spell = mount && atlas.find('spells', mount.spell);
  if (!spell || readyAtMs(client, spell) > client.nowMs || !isUnderOpenSky(client) || isExposed(client))
    return undefined;
  return { spell: mount.spell, target: mount.target, item: mount.item, readyAtMs: 0 };
}
