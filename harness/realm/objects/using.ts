import { GameObjectType } from '../../../src/atlas/content.ts';
import { distance } from '../../../src/atlas/space.ts';
import { GameObjectFlag } from '../../../src/protocol/constants/game-objects.ts';
import { isWithinReach } from '../characters/reach.ts';
import { GameObject } from '../entities/game-object.ts';
import type { Player } from '../entities/player.ts';
import { questOfObject } from '../quests/needs.ts';
import type { Rules } from '../rules.ts';
import { trigger } from '../spells/launching.ts';
import { dismount } from '../town/mounts.ts';
import { exhaust } from './chests.ts';
import { setInUse } from './doors.ts';
import { knowsOpener } from './locks.ts';
import { useUp } from './placing.ts';

/** Among the `data` of each type. A time to close is in 65,536ths of a second. */
const DoorData = { closeTime: 2 };
const UsableData = { closeTime: 3, isConsumed: 5, cooldownSeconds: 6, page: 7, spell: 10 };
const CasterData = { spell: 0 };
const BOBBER_REACH_YARDS = 100;

/** The servers count in whole seconds, and act in the one after. */
const closingMsOf = (closeTime = 0): number => 1000 * ((closeTime >>> 16) + 1);

function swing(_: Player, door: GameObject): void {
  const closeTime = door.template.data[DoorData.closeTime] ?? 0;
  setInUse(door, true);
  if (closeTime >>> 16) door.after(closingMsOf(closeTime), () => setInUse(door, false));
}

/** It is used up even by one who does not have its quest, and so gets no credit. */
function operate(player: Player, object: GameObject): void {
  const { world, template, guid } = object;
  const { data } = template;
  object.readyAtMs = world.nowMs + 1000 * (data[UsableData.cooldownSeconds] ?? 0);
  setInUse(object, true);
  object.after(closingMsOf(data[UsableData.closeTime]), () => {
    setInUse(object, false);
    if (data[UsableData.isConsumed]) useUp(object);
  });
  if (data[UsableData.page]) player.send('SMSG_GAMEOBJECT_PAGETEXT', { guid });
  const quest = world.atlas.find('quests', questOfObject(template));
  if (quest && !player.journal.isWorkingOn(quest.id)) return;
  world.events.emit('operated', player, object);
  trigger(player, data[UsableData.spell], player);
}

const USES: Partial<Record<number, (player: Player, object: GameObject) => void>> = {
  [GameObjectType.door]: swing,
  [GameObjectType.button]: swing,
  [GameObjectType.chest](_, chest) {
    // Only a spell shows what is in a chest. On CMaNGOS, one with no lock is simply spent.
    if (!chest.template.lock) exhaust(chest);
  },
  [GameObjectType.usable]: operate,
  [GameObjectType.spellCaster]: (player, { template }) =>
    trigger(player, template.data[CasterData.spell], player),
};

/** What a click does, or a spell that has opened its lock. */
export function use(player: Player, object: GameObject): void {
  player.record({ kind: 'usedObject', target: object.guid, entry: object.template.id });
  USES[object.template.type]?.(player, object);
  player.world.events.emit('objectUsed', player, object);
}

function refusalOf(player: Player, object: GameObject): string | undefined {
  const { type } = object.template;
  const isNear =
    type === GameObjectType.bobber
      ? distance(player, object) <= BOBBER_REACH_YARDS
      : isWithinReach(player, object);
  if (!isNear) return 'tooFar';
  if (!player.alive) return 'dead';
  if (type === GameObjectType.scenery || object.hasFlag(GameObjectFlag.notUsable)) return 'notUsable';
  if (object.hasFlag(GameObjectFlag.inUse) || object.readyAtMs > player.world.nowMs) return 'inUse';
  return object.hasFlag(GameObjectFlag.locked) || knowsOpener(player, object) ? 'locked' : undefined;
}

export const objectUse: Rules = {
  requests: {
    // The servers answer no refusal.
    CMSG_GAMEOBJ_USE(player, { guid }) {
      const object = player.bodyNamed(guid);
      const reason = object instanceof GameObject ? refusalOf(player, object) : 'gone';
      if (reason) player.record({ kind: 'objectRefused', target: guid, reason });
      if (reason || !(object instanceof GameObject)) return;
      dismount(player);
      use(player, object);
    },
  },
};
