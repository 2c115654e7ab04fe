import { expect, test } from 'vitest';
import { Atlas } from '../../src/atlas/atlas.ts';
import { emptyContent } from '../../src/atlas/content.ts';
import { judge, questBar, questExperience, questReputation } from '../../src/atlas/quest-rules.ts';
import { reputationRank } from '../../src/atlas/reputation.ts';

const quest = (id, traits = {}) => ({ id, level: 10, minLevel: 1, objectives: [], reward: {}, ...traits });
const atlasOf = (quests) => Atlas.inMemory({ content: { ...emptyContent(), quests }, models: [], tiles: [] });
const sheetOf = ({ log = {}, done = [] } = {}) => ({
  ...{ level: 10, race: 1, class: 1, team: 'alliance', skill: () => 50, reputation: () => 3000 },
  questState: (id) => log[id],
  wasRewarded: (id) => done.includes(id),
});

test.each([
  [{ minLevel: 11 }, {}, {}, 'tooLow'],
  [{ maxLevel: 9 }, {}, {}, 'tooHigh'],
  [{ requiredSkill: { id: 1, level: 51 } }, {}, {}, 'skill'],
  [{ maxReputation: { faction: 1, points: 3000 } }, {}, {}, 'reputation'],
  [{ event: 1 }, {}, {}, 'event'],
  [{}, {}, { done: [1] }, 'done'],
  [{ repeatable: true }, {}, { done: [1] }, undefined],
  [{ after: [[2, 3]] }, {}, { done: [2] }, 'prerequisite'],
  [{ after: [[2], [3]] }, {}, { done: [3] }, undefined],
  [{ after: [[2]] }, { repeatable: true }, { done: [2] }, undefined],
  [{ after: [[-2]] }, {}, { log: { 2: 'finished' } }, undefined],
  [{ after: [[-2]] }, {}, { log: { 2: 'failed' } }, 'prerequisite'],
  [{ excludes: [2] }, {}, { done: [2] }, 'excluded'],
  [{ excludes: [2] }, {}, { log: { 2: 'failed' } }, undefined],
  [{ next: 2 }, {}, { done: [2] }, 'overtaken'],
  [{}, { next: 1 }, { log: { 2: 'unfinished' } }, 'chain'],
  [{ leadsTo: 2 }, { minLevel: 11 }, {}, 'overtaken'],
  [{}, { leadsTo: 1 }, { log: { 2: 'failed' } }, 'chain'],
  [{ leadsTo: 2 }, { leadsTo: 1 }, {}, 'overtaken'],
  [{ condition: { kind: 'quest', id: 1, state: 'available' } }, {}, {}, 'condition'],
])('a quest with %j, beside one with %j, for a character with %j: %s', (own, other, past, bar) => {
  const quests = [quest(1, own), quest(2, other), quest(3)];
  expect(questBar(atlasOf(quests), quests[0], sheetOf(past))).toBe(bar);
});

test('what only the server can tell leaves a condition open, unless another part decides it', () => {
  const [unknown, yes, no] = [
    { kind: 'unknown' },
    ...['alliance', 'horde'].map((team) => ({ kind: 'team', team })),
  ];
  const conditions = [
    { kind: 'not', of: unknown },
    { kind: 'all', of: [yes, unknown] },
    { kind: 'all', of: [unknown, no] },
    { kind: 'any', of: [unknown, yes] },
    { kind: 'any', of: [] },
  ];
  expect(conditions.map((each) => judge(atlasOf([]), each, sheetOf()))).toEqual([
    undefined,
    undefined,
    false,
    true,
    false,
  ]);
});

test('rewards shrink from six levels above a quest', () => {
  const errand = quest(1, { reward: { experience: 845 } });
  const levels = [1, 15, 16, 17, 18, 19, 20, 60];
  expect(levels.map((level) => questExperience(errand, level))).toEqual([
    845, 845, 676, 508, 338, 169, 85, 85,
  ]);
  expect(levels.map((level) => questReputation(errand, 100, level))).toEqual([
    100, 100, 80, 60, 40, 20, 20, 20,
  ]);
});

test('each rank begins at its own figure', () => {
  expect([-42000, -6001, -6000, -1, 0, 2999, 3000, 9000, 21000, 42000].map(reputationRank)).toEqual([
    0, 0, 1, 2, 3, 3, 4, 5, 6, 7,
  ]);
});
