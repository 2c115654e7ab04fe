import { expect, test } from 'vitest';
import { Faction } from '../../harness/world/content/factions.ts';
import { distance } from '../../src/atlas/space.ts';
import { UnitField } from '../../src/protocol/update-fields.ts';
import { Beast, openArena } from './arena.ts';

const Spell = { fear: 5782, sheep: 118, bolt: 133, heal: 2050, silence: 15_487, recklessness: 704 };
const SLOW = { firstMs: [0, 0], repeatMs: [3000, 3000] };

/** A warrior too high in level to be noticed from afar, and creatures with mana and these tactics. */
async function arenaWith(tactics = {}) {
  const alter = ({ content }) => {
    content.creatures.find(({ id }) => id === Beast.hexer).mana = [5000, 5000];
    content.creatureTactics.push({ id: Beast.hexer, casts: [], ...tactics });
  };
  const arena = await openArena({ startLevel: 40, alter });
  const alda = arena.join();
  const foe = arena.spawn(Beast.hexer, arena.ahead(alda, 20));
  return {
    arena,
    alda,
    foe,
    yardsTo: (guid) => distance(arena.stage.placeOf(guid), alda.position),
    isFighting: (guid) => alda.all('SMSG_AI_REACTION').some((reaction) => reaction.guid === guid),
    castsBy: (guid) => alda.all('SMSG_SPELL_GO').filter(({ caster }) => caster === guid),
  };
}

test('a wounded creature runs to its nearest friend, brings it, and does not run again', async () => {
  const { arena, foe, alda, yardsTo, isFighting } = await arenaWith({ fleesAtPercent: 15 });
  arena.stage.setOn(foe, 'Alda');
  arena.run(4000);
  const friend = arena.spawn(Beast.hunter, arena.ahead(alda, 22));
  arena.stage.setHealth(foe, 0.16);
  arena.run(2000);
  expect(yardsTo(foe)).toBeLessThan(5);
  arena.stage.setHealth(foe, 0.14);
  arena.runUntil(() => isFighting(friend), 10_000);
  expect(yardsTo(foe)).toBeGreaterThan(12);
  arena.run(15_000);
  expect([yardsTo(foe) < 5, arena.deeds('putToFlight').length]).toEqual([true, 1]);
});

test.each([
  ['runs for seven seconds', [], true],
  ['stays under a curse that forbids flight', [Spell.recklessness], false],
])('with no friend near, it %s', async (_, spells, runs) => {
  const { arena, foe, yardsTo } = await arenaWith({ fleesAtPercent: 15 });
  arena.stage.setOn(foe, 'Alda');
  arena.run(4000);
  for (const spell of spells) arena.stage.applySpell(foe, spell);
  arena.stage.setHealth(foe, 0.14);
  arena.run(6500);
  expect(yardsTo(foe) > 8).toBe(runs);
  arena.run(7000);
  expect(yardsTo(foe)).toBeLessThan(5);
});

test('a chase rouses those that it passes', async () => {
  const { arena, alda, isFighting } = await arenaWith();
  const runner = arena.spawn(Beast.hunter, arena.ahead(alda, 40));
  const passed = arena.spawn(Beast.hunter, arena.ahead(alda, 12));
  arena.run(2000);
  expect(isFighting(passed)).toBe(false);
  arena.stage.setOn(runner, 'Alda');
  arena.run(6000);
  expect(isFighting(passed)).toBe(true);
});

test('fear drives a creature off, and as a sheep it mills about and heals', async () => {
  const { arena, alda, foe, yardsTo } = await arenaWith();
  arena.stage.setOn(foe, 'Alda');
  arena.run(4000);
  arena.stage.applySpell(foe, Spell.fear, 4000);
  arena.run(3900);
  expect(yardsTo(foe)).toBeGreaterThan(8);
  arena.run(8000);
  arena.stage.setHealth(foe, 0.3);
  arena.stage.applySpell(foe, Spell.sheep, 14_000);
  const [spot, moves] = [arena.stage.placeOf(foe), alda.all('SMSG_MONSTER_MOVE').length];
  arena.run(13_500);
  expect(distance(spot, arena.stage.placeOf(foe))).toBeLessThan(3);
  expect(alda.all('SMSG_MONSTER_MOVE').length - moves).toBeGreaterThan(2);
  expect(alda.field(UnitField.health, foe)).toBe(100);
});

test('a caster keeps its range until it is silenced', async () => {
  const casts = [{ spell: Spell.bolt, when: 'fighting', target: 'victim', keepsRange: true, ...SLOW }];
  const { arena, foe, yardsTo, castsBy } = await arenaWith({ casts });
  arena.stage.setOn(foe, 'Alda');
  arena.run(12_000);
  expect(yardsTo(foe)).toBeGreaterThan(18);
  arena.stage.applySpell(foe, Spell.silence, 8000);
  const before = castsBy(foe).length;
  arena.run(7000);
  expect([before >= 3, castsBy(foe).length - before, yardsTo(foe) < 5]).toEqual([true, 0, true]);
});

test('a healer mends a friend in the fight once that is badly hurt', async () => {
  const casts = [{ spell: Spell.heal, when: 'friendHurt', target: 'friend', ...SLOW }];
  const { arena, alda, foe, castsBy } = await arenaWith({ casts });
  const friend = arena.spawn(Beast.hunter, arena.ahead(alda, 18));
  arena.stage.setOn(foe, 'Alda');
  arena.stage.setHealth(friend, 0.7);
  arena.run(6000);
  expect(castsBy(foe)).toEqual([]);
  arena.stage.setHealth(friend, 0.3);
  arena.run(3000);
  expect(castsBy(foe)).toMatchObject([{ spell: Spell.heal, hits: [friend] }]);
});

test('a guard attacks a character of the other team, and not one of its own', async () => {
  const alter = ({ content }) => {
    const model = content.creatures.find(({ id }) => id === Beast.hunter);
    content.creatures.push({ ...model, id: 5, factionTemplate: Faction.human });
    content.creatures.push({ ...model, id: 6, factionTemplate: Faction.orc });
  };
  const arena = await openArena({ alter });
  const alda = arena.join();
  const [, theirs] = [5, 6].map((entry) => arena.spawn(entry, arena.ahead(alda, 10)));
  arena.run(3000);
  expect(alda.all('SMSG_AI_REACTION').map(({ guid }) => guid)).toEqual([theirs]);
});
