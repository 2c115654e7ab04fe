import { expect, test } from 'vitest';
import { capacityOf, createForm, learnFromFight, manaFor } from '../../src/decision/dungeon/form.ts';

function formAfter(leastHealth, leastMana) {
  const form = createForm();
  const foes = new Map([1, 2, 3].map((guid) => [guid, 1]));
  for (let fight = 0; fight < 3; fight++)
    learnFromFight(form, { foes, firstMana: 1, leastMana, leastHealth });
  return form;
}

test('a healer with less mana is brought less', () => {
  expect(capacityOf(createForm(), 0.5)).toBeLessThan(capacityOf(createForm(), 1) / 2);
});

test('easy fights make for larger pulls and shorter rests, and close ones for the opposite', () => {
  const [easy, usual, close] = [formAfter(0.8, 0.85), createForm(), formAfter(0.1, 0.1)];
  expect(capacityOf(easy, 1)).toBeGreaterThan(capacityOf(usual, 1));
  expect(capacityOf(close, 1)).toBeLessThan(capacityOf(usual, 1));
  expect(manaFor(easy, 2)).toBeLessThan(manaFor(usual, 2));
  expect(manaFor(close, 2)).toBeGreaterThan(manaFor(usual, 2));
});

test('after a death the healer drinks its fill for the least pull', () => {
  expect(manaFor(formAfter(0, 0.8), 1)).toBe(1);
});
