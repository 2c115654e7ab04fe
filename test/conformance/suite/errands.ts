import { flawOf } from '../../../harness/world/quests/flaws.ts';
import { distance } from '../../../src/atlas/space.ts';
import { questCounter, questSlotState } from '../../../src/protocol/constants/quests.ts';
import { makeGuid } from '../../../src/protocol/guid.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import { fieldOf } from './shopper.ts';

/** Well above a start zone's creatures. */
export const LEVEL = 30;
const ZONE_YARDS = 600;

/** Where a creature or an object of some kind stands near the start. */
export const spawnOf = ({ scout }, { kind, id }) =>
  scout.row(`${kind}Spawns`, `${kind} ${id}`, (spawn) => spawn.entry === id && isNear(scout, spawn));

const isNear = ({ start }, spawn) => spawn.map === start.map && distance(spawn, start) < ZONE_YARDS;

/** A sound quest that is given near the start, to any class. `goal` is its first objective. */
export function questThat(scene, what, test) {
  const { scout, atlas } = scene;
  const locals = new Set(scout.residents.map(({ template }) => template.id));
  const quest = scout.row('quests', `quest that ${what}`, (each) => {
    const isSound = atlas.table('realm').emulator || !flawOf(each.id);
    const isLocal = each.givers.some(({ kind, id }) => kind === 'creature' && locals.has(id));
    return isSound && isLocal && !each.classes && !each.limitSeconds && test(each.objectives[0] ?? {}, each);
  });
  return { quest, goal: quest.objectives[0] };
}

export const isFirstOfChain = (quest) =>
  !(quest.after || quest.minReputation || quest.races || quest.instant);

/** The first slot of the log. */
export function slotOf(probe) {
  const [id, word] = [0, 1].map((at) => fieldOf(probe, probe.guid, PlayerField.questLog + at));
  return { id, counter: questCounter(word, 0), state: questSlotState(word) };
}

/** A warrior with the quest in its log. */
export async function embark(scene, quest) {
  const probe = await scene.join('warrior', { level: LEVEL });
  await scene.director.giveQuest(probe, quest.id);
  await scene.until(`quest ${quest.id} in the log`, () => slotOf(probe).id === quest.id);
  return probe;
}

/** Puts a character beside an object, and gives that one's guid. */
export async function stepUpTo(scene, probe, spawn) {
  await scene.put(probe, spawn);
  const guid = makeGuid('gameObject', spawn.id, spawn.entry);
  const isShown = () => probe.heard.some(({ blocks = [] }) => blocks.some((block) => block.guid === guid));
  await scene.until(`object ${spawn.id}`, isShown);
  return guid;
}
