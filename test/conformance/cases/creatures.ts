import { expect } from 'vitest';
import { distance, flatDistance, pathLength } from '../../../src/atlas/space.ts';
import { Effect } from '../../../src/atlas/spells.ts';
import { startSwinging } from '../../../src/client/actions.ts';
import { isInCombat, placeNow, yardsTo } from '../../../src/client/units.ts';
import { expectBetween, expectNear } from '../suite/figures.ts';
import { aggroYardsOf } from '../suite/scout.ts';
import { boltOf } from '../suite/spell-kinds.ts';

const STURDY_LEVEL = 20;
const knockOf = (atlas, { spells }) =>
  spells
    .flatMap((id) => atlas.find('spells', id)?.effects ?? [])
    .find(({ kind }) => kind === Effect.knockBack);
const speedOf = ({ start, path }) => (1000 * pathLength([start, ...path.points])) / path.durationMs;

export const creatures = {
  async 'a wanderer walks within its radius'({ scout, join, until }) {
    const isAlone = ({ entry, id, ...place }) =>
      scout.residents.every(
        ({ spawn }) => spawn.id === id || spawn.entry !== entry || distance(spawn, place) > 25,
      );
    const { spawn, template } = scout.resident(
      'lone wanderer',
      (resident) =>
        resident.attitude !== 'hostile' &&
        resident.spawn.wanderYards > 3 &&
        isAlone(resident.spawn) &&
        scout.isSafe(resident.spawn, STURDY_LEVEL),
    );
    const watcher = await join('priest', { level: STURDY_LEVEL, at: spawn });
    const isIt = (unit) =>
      unit.entry === spawn.entry && yardsTo(watcher.client, unit) < spawn.wanderYards + 3;
    const { guid } = await until('the wanderer', () => [...watcher.view.units.values()].find(isIt));
    const isStroll = (move) => move.guid === guid && move.path?.durationMs > 500;
    const strolls = await watcher.listen().several(3, 'SMSG_MONSTER_MOVE', isStroll, 120_000);
    for (const stroll of strolls) {
      expect(flatDistance(stroll.path.points.at(-1), spawn)).toBeLessThan(spawn.wanderYards + 2);
      // CMaNGOS has one run now and then.
      expect(
        Math.min(
          ...[template.walkSpeed, template.runSpeed].map((speed) => Math.abs(speedOf(stroll) / speed - 1)),
        ),
      ).toBeLessThan(0.2);
    }
  },

  async 'a hostile creature attacks within its radius, less a yard for each level above it, and runs up'({
    scout,
    join,
    meet,
    stepTo,
    until,
    wait,
  }) {
    const level = 12;
    const quarry = scout.quarry({
      attitude: 'hostile',
      level,
      yards: 20,
      test: (template) => template.level[1] <= 8 && template.mana[1] === 0 && !knockOf(scout.atlas, template),
    });
    const warrior = await join('warrior', { level, at: quarry.at(20) });
    const hunter = await meet(warrior, quarry);
    const radius = aggroYardsOf(quarry.template, hunter.level, level);
    await stepTo(warrior, quarry.at(radius + 3));
    await wait(4000);
    expect(isInCombat(warrior.self)).toBe(false);
    const tape = warrior.listen();
    await stepTo(warrior, quarry.at(radius - 1.5));
    await until('the attack', () => warrior.view.attackers.has(hunter.guid), 4000);
    const charge = await tape.first(
      'SMSG_MONSTER_MOVE',
      (move) => move.guid === hunter.guid && move.path?.durationMs > 200,
    );
    expectNear(speedOf(charge), quarry.template.runSpeed, 1, 'its speed');
    await tape.first('SMSG_ATTACKERSTATEUPDATE', { attacker: hunter.guid });
    expect(yardsTo(warrior.client, hunter), 'how far the client thinks it is').toBeLessThan(8);
  },

  async 'a neighbour of its faction joins in'({ scout, join, meet, cast, until }) {
    const bolt = boltOf(scout, 'priest');
    const quarry = scout.quarry({
      what: 'pair',
      attitude: 'hostile',
      level: STURDY_LEVEL,
      yards: 20,
      friends: 1,
    });
    const priest = await join('priest', { level: STURDY_LEVEL, at: quarry.at(20) });
    const [friend, victim] = [await meet(priest, quarry.allies[0]), await meet(priest, quarry)];
    expect(isInCombat(priest.self)).toBe(false);
    await cast(priest, bolt, victim);
    await until(
      'both to attack',
      () => [friend, victim].every(({ guid }) => priest.view.attackers.has(guid)),
      6000,
    );
  },

  async 'a creature that is outrun gives up, goes home and heals'({ scout, join, meet, cast, until, now }) {
    const bolt = boltOf(scout, 'priest');
    const quarry = scout.quarry({
      yards: 24,
      test: ({ health }, spawn) => health[0] > 50 && distance(spawn, scout.start) > 130,
    });
    const priest = await join('priest', { level: STURDY_LEVEL, at: quarry.at(24) });
    const chaser = await meet(priest, quarry);
    await cast(priest, bolt, chaser);
    const hitAtMs = now();
    await until('the fight', () => isInCombat(priest.self) && chaser.health < 100);
    const lease = priest.client.mover.travel({ to: scout.start, rangeYards: 1, by: 'path' });
    await until('it to give up', () => !isInCombat(priest.self), 45_000);
    expectBetween(now() - hitAtMs, [9000, 25_000], 'the chase');
    expect(priest.client.mover.endOf(lease)).not.toBe('stuck');
    priest.client.mover.travel({ to: quarry.at(24), rangeYards: 1, by: 'path' });
    const isHome = (unit) =>
      unit?.health === 100 && distance(placeNow(priest.client, unit), quarry.spawn) < 2;
    await until('it to be home and whole', () => isHome(priest.view.units.get(chaser.guid)), 45_000);
  },

  async 'a caster casts the spells that the atlas gives it'({ scout, join, meet, stepTo }) {
    const quarry = scout.quarry({
      what: 'caster',
      attitude: 'hostile',
      level: STURDY_LEVEL,
      yards: 12,
      friends: 1,
      test: ({ mana, spells }) => mana[0] > 0 && spells.length > 0,
    });
    const warrior = await join('warrior', { level: STURDY_LEVEL, at: quarry.at(12) });
    const caster = await meet(warrior, quarry);
    expectBetween(caster.mana, quarry.template.mana, 'its mana');
    const tape = warrior.listen();
    await stepTo(warrior, quarry.at(3));
    const { spell, targets } = await tape.first('SMSG_SPELL_START', { caster: caster.guid }, 30_000);
    expect(quarry.template.spells).toContain(spell);
    expect(targets.unit).toBe(warrior.guid);
    await tape.first('SMSG_SPELL_GO', { caster: caster.guid, spell });
  },

  async "a knock-back is ordered with its spell's speeds, and the flight is accepted"({
    scout,
    atlas,
    join,
    meet,
    until,
    wait,
  }) {
    const quarry = scout.quarry({
      what: 'creature that knocks back',
      attitude: 'hostile',
      level: STURDY_LEVEL,
      yards: 12,
      test: (template) => knockOf(atlas, template),
    });
    const priest = await join('priest', { level: STURDY_LEVEL, at: quarry.at(12) });
    const butter = await meet(priest, quarry);
    const tape = priest.listen();
    priest.client.mover.travelStraight([quarry.at(3)]);
    startSwinging(priest.client, butter.guid);
    await until('the fight', () => isInCombat(priest.self));
    priest.send('CMSG_ATTACKSTOP');
    const { xySpeed, zSpeed } = await tape.first('SMSG_MOVE_KNOCK_BACK', { guid: priest.guid }, 100_000);
    const { misc, points } = knockOf(atlas, quarry.template);
    expect([xySpeed, -zSpeed]).toEqual([misc / 10, points[0] / 10]);
    await until('the landing', () => !priest.client.mover.isAirborne);
    await wait(5000);
    expect([priest.view.inWorld, tape.all('MSG_MOVE_HEARTBEAT', { guid: priest.guid })]).toEqual([true, []]);
  },
};
