import { expect, test } from 'vitest';
import { ClassId } from '../../../src/atlas/classes.ts';
import { LessonState } from '../../../src/protocol/constants/town.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import { CLERK, Goods, openMarket } from './market.ts';

const [STRIKE_1, STRIKE_2, STRIKE_3] = [78, 284, 285];
const [MORTAL_STRIKE_1, MORTAL_STRIKE_2] = [12_294, 21_551];
const PLATE = 750;

test('a lesson takes its level, its price and the rank before, which it then replaces', async () => {
  const { arena, alda, npc, stage, refusals } = await openMarket();
  const offerOf = (spell) =>
    arena.atlas.find('trainers', CLERK).offers.find(({ teaches }) => teaches === spell);
  const [second, third] = [STRIKE_2, STRIKE_3].map(offerOf);
  const states = () => {
    const { lessons } = alda.ask('CMSG_TRAINER_LIST', { npc }).find(({ lessons }) => lessons);
    return [second, third].map((offer) => lessons.find(({ spell }) => spell === offer.spell).state);
  };
  const buy = ({ spell }) => alda.ask('CMSG_TRAINER_BUY_SPELL', { npc, spell });
  expect(states()).toEqual([LessonState.unavailable, LessonState.unavailable]);
  stage.setLevel('Alda', third.level, 'untaught');
  expect(states()).toEqual([LessonState.available, LessonState.unavailable]);
  expect([buy(third), buy(second), refusals()]).toEqual([[], [], ['unavailable', 'notEnoughMoney']]);
  stage.setMoney('Alda', second.copper + 1);
  expect(buy(second).filter(({ name }) => /SUPERCEDED|LEARNED/.test(name))).toMatchObject([
    { oldSpell: STRIKE_1, newSpell: STRIKE_2 },
  ]);
  expect([states(), arena.book().copper]).toEqual([[LessonState.known, LessonState.available], 1]);
  expect(arena.book().spells).not.toContain(STRIKE_1);
});

test("another class's trainer says nothing", async () => {
  const { alda, npc, arena, refusals } = await openMarket({ className: 'mage' });
  expect([alda.ask('CMSG_TRAINER_LIST', { npc }), refusals(), arena.broken()]).toEqual([
    [],
    ['notItsPupil'],
    [],
  ]);
});

test('talents take points from level 10, open row by row, and keep only their highest rank', async () => {
  const { arena, alda, stage, refusals } = await openMarket();
  const arms = arena.atlas.table('talents').filter(({ classes, tree }) => classes === 1 && tree === 0);
  const first = arms.find(({ row, ranks }) => row === 0 && ranks.length === 5);
  const second = arms.find(({ row, requires, ranks }) => row === 1 && !requires && ranks.length === 5);
  const dependent = arms.find(
    ({ row, requires }) => row === 2 && requires && ![first.id, second.id].includes(requires.talent),
  );
  const learn = ({ id }, points) => alda.ask('CMSG_LEARN_TALENT', { talent: id, rank: points - 1 });
  learn(first, 1);
  stage.setLevel('Alda', 20);
  learn(first, 4);
  learn(second, 1);
  expect(learn(first, 5).filter(({ name }) => /_SPELL$/.test(name))).toMatchObject([
    { name: 'SMSG_REMOVED_SPELL', spell: first.ranks[3] },
    { name: 'SMSG_LEARNED_SPELL', spell: first.ranks[4] },
  ]);
  learn(second, 5);
  learn(dependent, 1);
  expect(refusals()).toEqual(['noPoints', 'rowClosed', 'prerequisite']);
  expect([arena.book().talents, alda.field(PlayerField.talentPoints)]).toEqual([
    { [first.id]: 5, [second.id]: 5 },
    1,
  ]);
});

test('a character made at a level has its lessons, its points to spend and the kit that is supplied', async () => {
  const asked = [];
  const kit = {
    worn: [Goods.helm, Goods.sword, Goods.sword, Goods.quiver],
    carried: [{ id: Goods.arrow, count: 9 }],
    spells: [],
    copper: 12,
  };
  const { arena, alda } = await openMarket({
    startLevel: 50,
    kitFor: (character) => asked.push(character) && kit,
  });
  const { spells, talentPoints, inventory, copper } = arena.book();
  expect(asked).toEqual([{ account: 'ALDA', race: 1, class: ClassId.warrior, level: 50 }]);
  expect([PLATE, MORTAL_STRIKE_1, MORTAL_STRIKE_2].map((spell) => spells.includes(spell))).toEqual([
    true,
    false,
    false,
  ]);
  expect([talentPoints, copper, inventory.map(({ slot }) => slot)]).toEqual([41, 12, [0, 15, 16, 19]]);
  expect(alda.field(PlayerField.ammo)).toBe(Goods.arrow);
});
