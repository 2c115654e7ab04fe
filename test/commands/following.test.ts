import { describe, expect, test } from 'vitest';
import { creatureId } from '../../harness/world/content/creature-ids.ts';
import { distance, pathLength } from '../../src/atlas/space.ts';
import { startCast } from '../../src/client/actions.ts';
import { dungeonsOf } from '../../src/decision/dungeon/directory.ts';
import { bestMount } from '../../src/decision/upkeep/mounts.ts';
import { NpcFlag } from '../../src/protocol/constants/objects.ts';
import { Kind, lasting, withDenizens } from '../battle/skirmish.ts';
import { landmarksOf, onEachSeed } from '../support/scenario.ts';
import { harbourLayout, wholeWorld } from '../support/worlds.ts';
import { company, HEALER, LEADER, MAGE, ROGUE, TANK } from './company.ts';

const ROOTS = 339;
const PARTY = [TANK, HEALER, MAGE, ROGUE];

const furthestCamp = ({ camps, start }) =>
  camps.toSorted((a, b) => distance(b, start) - distance(a, start))[0];

onEachSeed('following in the open', (seed) => {
  test('they keep up with a leader who walks away, and drink only when she pauses', async () => {
    const party = await company({ seed, bots: [TANK, HEALER] });
    party.begin('walk', { to: furthestCamp(party.at) });
    await party.wait(2);
    party.stage.setPower('Pia', 0.05);
    let furthest = 0;
    await party.wait(25, () => {
      furthest = Math.max(furthest, ...party.names.map((name) => party.yardsOff(name)));
    });
    expect(furthest).toBeLessThan(20);
    expect(party.did('Pia', 'usedItem')).toEqual([]);
    party.stage.setPower('Pia', 0.05);
    party.begin('wait', { for: 1 });
    party.human().job = undefined;
    expect(await party.wait(10, () => party.did('Pia', 'usedItem').length > 0)).toBe(true);
    expect([party.violations, party.failures]).toEqual([[], []]);
  });

  test('P11 the leader dies and releases: the living wait, and do not follow the ghost', async () => {
    const at = furthestCamp(await landmarksOf(seed));
    const party = await company({ seed, at, bots: [TANK, MAGE] });
    party.stage.kill(LEADER);
    await party.take('release');
    await party.wait(2);
    expect(distance(party.stage.placeOf(LEADER), at)).toBeGreaterThan(50);
    party.begin('walk', { to: at });
    const hasStrayed = (name) => distance(party.stage.placeOf(name), at) >= 10;
    expect(await party.wait(20, () => party.names.some(hasStrayed))).toBe(false);
    party.stage.revive(LEADER);
    expect(await party.wait(120, () => party.areWithin(8))).toBe(true);
  });

  test('P10 follow in mid-fight, then attack: the newest order wins', async () => {
    const party = await company({ seed, bots: [TANK, ROGUE], alter: withDenizens(lasting) });
    const foe = party.stage.spawn(Kind.enrage, party.beside(party.at.start, 0, 12));
    const strikes = () =>
      ['cast', 'attackStarted']
        .flatMap((kind) => party.did('Rook', kind))
        .filter(({ target }) => target === foe);
    const hasStruck = () => strikes().length > 0;
    party.stage.setOn(foe, 'Brann');
    expect(await party.wait(15, hasStruck)).toBe(true);
    await party.whisper('Rook', 'follow');
    party.afresh();
    await party.take('walk', { to: party.beside(party.at.start, Math.PI, 30) });
    await party.wait(8);
    expect([party.yardsOff('Rook') < 6, strikes()]).toEqual([true, []]);
    expect(party.stage.victimOf(foe)).toBe('Brann');
    await party.select(foe);
    await party.whisper('Rook', 'attack', { until: hasStruck, seconds: 10 });
  });
});

describe('following', () => {
  test('one that is left behind takes the way round a pack that its leader took', async () => {
    const party = await company({ bots: [ROGUE], level: 5 });
    const { navigation } = party.human().client;
    const halfRing = (camp) => [0, 1, 2, 3, 4].map((step) => party.beside(camp, (step * Math.PI) / 4, 30));
    const isOpen = (from, to) =>
      navigation.findPath(from.map, from, to).status === 'complete' &&
      pathLength(navigation.findPath(from.map, from, to).points) < 1.15 * distance(from, to);
    const camp = party.at.camps.find((each) =>
      halfRing(each).every((point, i, ring) => isOpen(point, ring.at(i - 1))),
    );
    const [from, ...steps] = halfRing(camp);
    for (const name of [LEADER, 'Rook']) party.stage.teleport(name, from);
    await party.wait(2);
    const pack = party.stage.spawn(creatureId('raider', 5), camp);
    party.stage.applySpell('Rook', ROOTS, 20_000);
    for (const to of steps) await party.take('walk', { to });
    expect(party.yardsOff('Rook')).toBeGreaterThan(50);
    const isThere = await party.wait(40, () => party.areWithin(6) || party.stage.victimOf(pack));
    expect([isThere, party.stage.victimOf(pack)]).toEqual([true, undefined]);
  });

  test('it mounts when its leader does', async () => {
    const party = await company({
      bots: [{ name: 'Wes', class: 'warlock' }],
      humans: [{ name: LEADER, class: 'paladin' }],
      level: 44,
      at: furthestCamp(await landmarksOf(1)),
    });
    startCast(party.human().client, bestMount(party.human().actor.mind));
    expect(await party.wait(12, () => party.did('Wes', 'mounted').length > 0)).toBe(true);
  });
});

describe('following through the world', async () => {
  const whole = await wholeWorld();
  const [dungeon] = dungeonsOf(whole);
  const entrance = whole.table('areaTriggers').find(({ teleport }) => teleport?.map === dungeon.map).teleport;
  const spawns = whole.table('creatureSpawns');
  // Two packs or so, so that the test is of following and not of how hard the dungeon is.
  const nearest = spawns
    .filter(({ map, patrol }) => map === dungeon.map && patrol.length === 0)
    .sort((a, b) => distance(a, entrance) - distance(b, entrance))
    .slice(0, 5);
  const isKept = ({ entry }) =>
    whole.find('creatures', entry).npcFlags & (NpcFlag.flightMaster | NpcFlag.spiritHealer);
  const world = whole.altered({
    content: { creatureSpawns: [...spawns.filter(isKept), ...nearest], creatureLinks: [] },
  });
  const [port, farPort] = [0, 1].map((map) => harbourLayout(1, map));
  const gate = world.table('teleports').find(({ name }) => name === 'dungeon15-1');

  test('onto a flight', async () => {
    const nodes = world.table('taxiNodes');
    const [from, to] = nodes.filter(({ map }) => map === 0);
    const party = await company({
      world,
      at: from,
      bots: [{ ...MAGE, copper: 5000 }],
      humans: [{ name: LEADER, copper: 5000 }],
    });
    party.stage.teachFlightPoints('Moira', [from.id, to.id]);
    await party.take('fly', { to }, 200);
    expect(await party.wait(20, () => party.areWithin(8))).toBe(true);
    expect([party.did('Moira', 'flew').length, party.violations]).toEqual([1, []]);
  });

  test('onto the same ship', async () => {
    const party = await company({ world, at: port.pierRoot, bots: [MAGE] });
    await party.take('travel', { to: farPort.pierRoot }, 600);
    expect(await party.wait(20, () => party.areWithin(8))).toBe(true);
    expect([party.did('Moira', 'boarded').length, party.violations]).toEqual([1, []]);
  });

  test('to a leader on another map', async () => {
    const party = await company({ world, at: port.pierRoot, bots: [MAGE] });
    party.stage.teleport(LEADER, farPort.townSquare);
    await party.wait(2);
    expect(await party.wait(600, () => party.areWithin(8))).toBe(true);
  });

  test('into a dungeon, behind a leader who is slow, pulls too much and walks away', async () => {
    const party = await company({
      world,
      at: gate,
      level: 24,
      bots: PARTY,
      humans: [{ name: LEADER, class: 'rogue' }],
    });
    const { stage } = party;
    await party.take('take-portal');
    expect(await party.wait(15, () => party.areWithin(10))).toBe(true);
    await party.wait(30);
    expect(party.names.flatMap((name) => party.did(name, 'drewAggro'))).toEqual([]);

    for (const to of [nearest[0], nearest[4]]) await party.take('walk', { to });
    party.begin('walk', { to: entrance });
    expect(await party.wait(150, () => party.did('Brann', 'killed').length === nearest.length)).toBe(true);
    expect(party.did('Brann', 'drewAggro').length).toBeGreaterThan(0);
    expect(await party.wait(90, () => party.areWithin(10))).toBe(true);
    expect([LEADER, ...party.names].filter((name) => !stage.isAlive(name))).toEqual([]);

    await party.take('travel', { to: gate });
    expect(await party.wait(90, () => party.areWithin(10))).toBe(true);
    expect(party.violations).toEqual([]);

    await party.tell('lead');
    expect(await party.wait(40, () => stage.placeOf('Brann').map === dungeon.map)).toBe(true);
    await party.tell('follow');
    expect(await party.wait(90, () => party.areWithin(10))).toBe(true);
  });
});
