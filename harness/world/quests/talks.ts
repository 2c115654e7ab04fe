import type { GossipOption, QuestObjective, Talk } from '../../../src/atlas/content.ts';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import { GossipAction } from '../../../src/protocol/constants/town.ts';
import type { Desk, Recipe } from './desk.ts';
import { CONVERSATIONS, KEEPSAKES } from './words.ts';

const MORE_TALK = { action: GossipAction.talk, npcFlags: NpcFlag.gossip };
const WITNESSES = 2;

/** Somebody by the road, with two menus: the deed is the second option of the second. */
function speaker(
  desk: Desk,
  level: number,
  quest: number,
  name: string,
  deedOf: (creature: number) => Partial<GossipOption>,
): Talk {
  const [question, idle, text] = desk.word(CONVERSATIONS);
  const [first, second] = [desk.nextId('menu'), desk.nextId('menu')];
  const place = desk.spot({ level, safe: true });
  const creature = desk.person(name, level, [place], { npcFlags: NpcFlag.gossip, gossipMenu: first });
  const condition = { kind: 'quest', id: quest, state: 'unfinished' } as const;
  desk.library.added.gossipMenus.push(
    { id: first, options: [{ ...MORE_TALK, text: question, nextMenu: second, condition }] },
    {
      id: second,
      options: [
        { ...MORE_TALK, text: idle },
        { ...MORE_TALK, text, closes: true, scripted: true, ...deedOf(creature) },
      ],
    },
  );
  return { creature, options: [question, text] };
}

export const talk: Recipe = (desk, level, quest) => {
  const name = desk.personName();
  const way = speaker(desk, level, quest, name, () => ({ completes: quest }));
  return { name: desk.title('talk', name), objectives: [{ kind: 'talk', ...way }], size: 'errand' };
};

/** Each witness has a counter of its own. */
export const inquire: Recipe = (desk, level, quest) => ({
  name: `The Talk of ${desk.placeName()}`,
  objectives: Array.from({ length: WITNESSES }, (_, slot): QuestObjective => {
    const way = speaker(desk, level, quest, desk.personName(), (credits) => ({ credits }));
    return { kind: 'creature', id: way.creature, count: 1, slot, talk: way };
  }),
  size: 'light',
});

export const borrow: Recipe = (desk, level, quest) => {
  const name = desk.personName();
  const gives = { id: desk.item(desk.word(KEEPSAKES), { stackSize: 1, maxCount: 1 }), count: 1 };
  const way = speaker(desk, level, quest, name, () => ({ gives }));
  return {
    name: desk.title('talk', name),
    objectives: [{ kind: 'item', ...gives, talk: way }],
    size: 'errand',
  };
};
