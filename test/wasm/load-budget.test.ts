import { expect, test } from 'vitest';
import { LoadBudget } from '../../wasm/load-budget.ts';

/** Who is served in each frame, when every turn loads that much. */
function turnsOf(loads, count, frames, bytes) {
  return Array.from({ length: frames }, () => {
    const [called, served] = [new Set(), []];
    loads.share(count, (index, isHeld) => {
      called.add(index);
      if (isHeld) return;
      served.push(index);
      loads.spend(bytes);
    });
    expect(called.size).toBe(count);
    return served;
  });
}

test('those who were held go first, and the usual order returns with the calm', () => {
  const loads = new LoadBudget(100);
  expect(turnsOf(loads, 5, 3, 50).join(' ')).toBe('0,1 2,3 4,0');
  expect(turnsOf(loads, 5, 2, 0).join(' ')).toBe('1,2,3,4,0 0,1,2,3,4');
  expect(loads.held).toBe(9);
});

test('what is loaded between two frames counts against the second', () => {
  const loads = new LoadBudget(100);
  loads.spend(100);
  expect(turnsOf(loads, 3, 2, 0).join(' ')).toBe('0 1,2,0');
});

test('nobody waits two seconds, however much each loads', () => {
  const turns = turnsOf(new LoadBudget(1), 1000, 40, 1e9);
  expect(turns.map(({ length }) => length)).toEqual(Array(40).fill(25));
  expect(new Set(turns.flat()).size).toBe(1000);
});
