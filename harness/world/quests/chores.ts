import { GameObjectType, type Lock, type Range } from '../../../src/atlas/content.ts';
import { type Place, stepFrom } from '../../../src/atlas/space.ts';
import { Effect, EffectTarget, type Spell } from '../../../src/atlas/spells.ts';
import { GameObjectFlag, LockType } from '../../../src/protocol/constants/game-objects.ts';
import { between, integerBetween } from '../../../src/runtime/random.ts';
import { remembered } from '../../../src/runtime/remembered.ts';
import { use } from '../content/goods/item-parts.ts';
import { drop } from '../content/goods/loot.ts';
import { effect, MELEE_YARDS, spell } from '../content/spell-parts.ts';
import { AT_A_LOCK } from '../content/world-spells.ts';
import { anyFacing } from '../zone/sites.ts';
import { contact, type Desk, type Recipe } from './desk.ts';
import { CHORES, CURES, FINDS, FORENAMES, PARCELS, TREATMENTS, WRECKS } from './words.ts';

/** The game's lock for what is picked up on one's knees. */
export const KNEELING_LOCK: Lock = { id: 43, ways: [{ type: LockType.kneeling, skill: 0 }] };

const tool = (id: number, target: number, more: Partial<Spell> = {}): Spell =>
  spell(id, 'Tending', {
    maxRangeYards: MELEE_YARDS,
    castMs: 2000,
    interruptFlags: 0xf,
    effects: [effect(Effect.dummy, [target, 0])],
    ...more,
  });

/** What a quest's tool casts. It does nothing but count. */
export const TOOL_SPELLS = {
  creature: tool(48_000, EffectTarget.any),
  gameObject: tool(48_001, EffectTarget.gameObject, { targetFlags: AT_A_LOCK }),
};

const OBJECT_RESPAWN_SECONDS: Range = [120, 180];
const PATCH_YARDS = 45;
/** The client lets it be used only by one whose quest needs it. */
const FOR_QUESTS = GameObjectFlag.conditional;
/** In 65,536ths of a second. */
const SPENT_AFTER = 3 * 65_536;
const TRIGGER_YARDS = { open: 15, cave: 6 };
/** A chore among creatures costs about a fight for every other object. */
const KILLS_PER_OBJECT = 0.5;
const KILLS_ON_THE_WAY = 2;

/** Spots strewn about one place, among creatures a little below the quest's level. */
const patch = (desk: Desk, level: number, count: number): Place[] =>
  desk.search((random) => {
    const middle = desk.lot.wildSpot({ level: level - 1 });
    const near = () => stepFrom(middle, anyFacing(random), between(random, 0, PATCH_YARDS));
    return Array.from({ length: count }, () => desk.lot.wildSpot({ near: near() }));
  });

export const gather: Recipe = (desk, level) => {
  const [name, find] = desk.word(FINDS);
  const count = integerBetween(desk.random, 4, 8);
  const item = desk.item(find);
  const id = desk.object(
    patch(desk, level, count + 4),
    (loot) => ({
      name,
      type: GameObjectType.chest,
      lock: KNEELING_LOCK.id,
      loot,
      data: [KNEELING_LOCK.id, loot, 0, 1, 1, 1],
    }),
    OBJECT_RESPAWN_SECONDS,
  );
  desk.library.added.gameObjectLoot.push({ id, drops: [drop(item, 100, { questOnly: true })] });
  const objectives = [{ kind: 'item' as const, id: item, count }];
  return { name: desk.title('gather', find), objectives, size: 'ordinary', kills: KILLS_PER_OBJECT * count };
};

export const useObjects: Recipe = (desk, level, quest) => {
  const [name, title] = desk.word(CHORES);
  const count = integerBetween(desk.random, 3, 6);
  const id = desk.object(
    patch(desk, level, count + 2),
    () => ({ name, type: GameObjectType.usable, flags: FOR_QUESTS, data: [0, quest, 0, SPENT_AFTER, 0, 1] }),
    OBJECT_RESPAWN_SECONDS,
  );
  const objectives = [{ kind: 'gameObject' as const, id, count, slot: 0 }];
  return {
    name: `${title} at ${desk.placeName()}`,
    objectives,
    size: 'light',
    kills: KILLS_PER_OBJECT * count,
  };
};

const useItemOn =
  (kind: keyof typeof TOOL_SPELLS): Recipe =>
  (desk, level) => {
    const [name, toolName, title] = desk.word(kind === 'creature' ? CURES : TREATMENTS);
    const count = integerBetween(desk.random, 3, 5);
    const places = patch(desk, level, count + 2);
    const id =
      kind === 'creature'
        ? desk.person(name, level, places)
        : desk.object(places, () => ({ name, type: GameObjectType.usable }));
    const cast = TOOL_SPELLS[kind].id;
    const item = desk.item(toolName, { stackSize: 1, maxCount: 1, ...use(cast, false, 0, 0) });
    return {
      name: `${title} at ${desk.placeName()}`,
      givenItem: { id: item, count: 1 },
      objectives: [{ kind, id, count, slot: 0, spell: cast, item }],
      size: 'ordinary',
      kills: KILLS_PER_OBJECT * count,
    };
  };

export const tendCreatures = useItemOn('creature');
export const tendObjects = useItemOn('gameObject');

const visited = remembered((_: Desk) => new Set<Place>());

/** The cave, once a quest is of its garrison's level, or else a place in the open. */
export const explore: Recipe = (desk, level, quest) => {
  const { camps, landmarks } = desk.zone;
  const isCaveNear = camps.some((camp) => camp.setting === 'cave' && camp.level <= level);
  const cave = isCaveNear && landmarks.caveChamber;
  const place = cave && !visited(desk).has(cave) ? cave : desk.spot({ level: level - 1 });
  visited(desk).add(place);
  const { map, x, y, z } = place;
  const id = desk.nextId('trigger');
  const radiusYards = place === cave ? TRIGGER_YARDS.cave : TRIGGER_YARDS.open;
  desk.library.added.areaTriggers.push({ id, map, x, y, z, radiusYards, quest });
  return {
    name: desk.title('explore', `${desk.placeName()} ${place === cave ? 'Hole' : 'Rise'}`),
    objectives: [{ kind: 'explore', triggers: [id] }],
    size: 'light',
    kills: KILLS_ON_THE_WAY,
  };
};

/** It ends at an object in the wild, which gives the quest to come back. */
export const trail: Recipe = (desk, level) => {
  const [name, remains] = [desk.word(WRECKS), desk.word(PARCELS)];
  const wreck = desk.object([desk.spot({ level: level - 1 })], () => ({
    name,
    type: GameObjectType.questGiver,
  }));
  const item = { id: desk.item(remains, { stackSize: 1 }), count: 1 };
  const lost = desk.word(FORENAMES);
  return {
    name: `No News of ${lost}`,
    enders: contact(wreck, 'gameObject'),
    objectives: [],
    size: 'errand',
    kills: KILLS_ON_THE_WAY,
    sequel: {
      name: `What ${lost} Left`,
      givenItem: item,
      objectives: [{ kind: 'item', ...item }],
      size: 'light',
    },
  };
};
