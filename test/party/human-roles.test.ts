import { describe, expect, test } from 'vitest';
import { along, BOSS_YARDS, PACKS, partyWith, SLOW_SECONDS } from './slow-human.ts';

describe.each([
  ['tank', 'tank'],
  ['healer', 'healer'],
  ['damage', 'melee'],
])('a slow human as %s', (role, cast) => {
  test('leads: pulls two packs at once 60 yards ahead, walks away, comes back, and clears', async () => {
    const party = await partyWith(role);
    const { walk, fight, foes } = party;
    await party.run(8);
    expect(party.roleOf('Hal')).toBe(cast);
    party.stage.teleport('Hal', along(60));
    await party.act(60, walk(along(66), 1));
    expect(foes()).toHaveLength(3);
    await party.act(180, fight());
    // Only a tank lasts until help comes.
    const fallen = role === 'tank' ? [] : ['Hal'];
    if (fallen.length > 0) await party.acceptRaising(120);
    else expect(party.record().kills).toBe(3);
    await party.act(60, walk(along(10), 1));
    await party.run(45);
    expect(party.furthest()).toBeLessThan(30);
    for (let fights = 0; fights < 3 && !party.record().cleared; fights++) {
      await party.act(
        60,
        walk(along(BOSS_YARDS), 1, () => foes().length > 0),
      );
      await party.act(300, fight());
      await party.run(45);
    }
    expect(party.record()).toMatchObject({ cleared: true, wipes: [] });
    expect([party.deeds('died').map(({ bot }) => bot), party.violations]).toEqual([fallen, []]);
  });

  test('is led: brings a second pack into a fight, walks away, is waited for, and keeps its party after the run', async () => {
    const party = await partyWith(role);
    const { take, walk, fight, foes, stage } = party;
    const isFighting = () => foes().length > 0;
    function* trail() {
      while (!isFighting()) {
        yield* take('wait', { for: SLOW_SECONDS });
        yield* walk(stage.placeOf('Dara'), 8, isFighting);
      }
    }
    await party.run(3);
    await party.act(10, take('tell-group', { text: 'lead' }));
    await party.act(120, trail());
    const isSecondIn = () => stage.creaturesWith('Hal').some(({ spawn, fights }) => spawn === 3 && fights);
    await party.act(60, walk(along(PACKS.second[0]), 1, isSecondIn));
    expect([isSecondIn(), party.record().kills < PACKS.first.length]).toEqual([true, true]);
    await party.act(60, walk(stage.placeOf('Dara'), 3));
    await party.act(180, fight());
    expect(party.record().kills).toBe(3);
    await party.act(60, walk(along(2), 1));
    await party.run(60);
    expect(party.record().kills).toBe(3);
    expect(party.deeds('toldGroup').map(({ text }) => text)).toContain('Waiting for Hal to catch up.');
    for (const _ of ['pack', 'boss']) {
      await party.act(300, trail());
      await party.act(300, fight());
    }
    expect(party.record()).toMatchObject({ cleared: true, wipes: [] });
    expect([party.deeds('died'), party.violations]).toEqual([[], []]);
    await party.run(30);
    await party.act(60, walk(along(60), 1));
    await party.run(20);
    expect([stage.groupOf('Hal').length, party.furthest() < 30]).toEqual([5, true]);
  });
});
