import { describe, expect, test } from 'vitest';
import { creatureId } from '../../harness/world/content/creature-ids.ts';
import { ItemClass } from '../../src/atlas/content.ts';
import { bearing, distance, turnBetween } from '../../src/atlas/space.ts';
import { setMark } from '../../src/client/group-actions.ts';
import { HERB } from '../professions/workshop.ts';
import { builderOf, drop } from '../quests/hamlet.ts';
import { itemThat, SEED } from '../upkeep/town.ts';
import { HEALER, LEADER, link, MAGE, ROGUE, sharedCompany, TANK } from './company.ts';

const [FROSTBOLT, POLYMORPH, RENEW, FORTITUDE] = [116, 118, 139, 1243];
const grey = itemThat(
  ({ quality, sellCopper, inventoryType }) => quality === 0 && sellCopper && !inventoryType,
);
const white = itemThat(
  (item) => item.class === ItemClass.tradeGoods && item.quality === 1 && item.sellCopper,
);
const beasts = {};
const { field: home } = await builderOf();

describe('chat commands in the field', () => {
  const spawned = [];
  const field = sharedCompany(
    async () => {
      const { rows, beast, atlas } = await builderOf();
      const { health } = atlas.find('creatures', creatureId('grazer', 1));
      const harmless = { level: [20, 20], damage: [1, 1] };
      beasts.dummy = beast([], { ...harmless, health: Array.isArray(health) ? [50_000, 50_000] : 50_000 });
      beasts.prey = beast([], { ...harmless, drops: [grey, white].map(({ id }) => drop(id, 100, false)) });
      return { seed: SEED, alter: () => rows, at: home, bots: [TANK, HEALER, MAGE, ROGUE] };
    },
    async ({ stage, names, wait }) => {
      for (const guid of spawned.splice(0)) if (stage.isAlive(guid)) stage.kill(guid);
      for (const name of [LEADER, ...names]) {
        if (!stage.isAlive(name)) stage.revive(name);
        stage.teleport(name, home);
        stage.setHealth(name, 1);
        if (name === 'Pia' || name === 'Moira') stage.setPower(name, 1);
      }
      await wait(2);
    },
  );

  async function spawn(kind, yards = 12, facing = 0) {
    const guid = field.stage.spawn(beasts[kind], field.beside(home, facing, yards), {
      respawnSeconds: [9999, 9999],
    });
    spawned.push(guid);
    await field.wait(0.5);
    return guid;
  }
  async function startFight(count = 1) {
    const foes = [];
    for (let i = 0; i < count; i++) foes.push(await spawn('dummy', 12, i));
    for (const foe of foes) field.stage.setOn(foe, 'Brann');
    return foes;
  }
  const firstRankOf = ({ spell }) => field.atlas.find('spells', spell).firstRank;
  const casts = (name, spell) => field.did(name, 'cast').filter((deed) => firstRankOf(deed) === spell);
  const strikes = (name, foe) =>
    [...field.did(name, 'cast'), ...field.did(name, 'attackStarted')].filter(({ target }) => target === foe);
  const walk = (facing, yards) => field.take('walk', { to: field.beside(home, facing, yards) });

  test('stay keeps it behind, and follow and summon bring it', async () => {
    await field.tell('Stay');
    await walk(0, 30);
    await field.wait(3);
    expect(field.names.filter((name) => field.yardsOff(name) < 20)).toEqual([]);
    expect(await field.whisper('Pia', 'FOLLOW', { until: () => field.yardsOff('Pia') < 5 })).toEqual([
      'Following',
    ]);
    await field.whisper('Rook', 'summon', { until: () => field.yardsOff('Rook') < 5 });
    expect(field.yardsOff('Brann')).toBeGreaterThan(20);
  });

  const all = (seats, isRight) => seats.every(isRight);
  test.each([
    ['near', (seats) => all(seats, ({ yards, turn }) => yards < 5 && turn > 1.3)],
    ['melee', (seats) => all(seats, ({ yards }) => yards < 3.2)],
    ['far', (seats) => all(seats, ({ yards, turn }) => yards > 16 && turn > 2.5)],
    ['line', (seats) => all(seats, ({ turn }) => Math.abs(turn - Math.PI / 2) < 0.7)],
    [
      'queue',
      (seats) => all(seats, ({ turn }) => turn > 2.6) && Math.max(...seats.map(({ yards }) => yards)) > 8,
    ],
    [
      'circle',
      (seats) => all(seats, ({ yards }) => yards > 4) && seats.filter(({ turn }) => turn < 1.5).length === 2,
    ],
    ['arrow', ([tank, ...rest]) => tank.turn < 0.6 && all(rest, ({ turn }) => turn > 1.8)],
  ])('formation %s', async (formation, isRight) => {
    await field.tell(`formation ${formation}`);
    await walk(Math.PI, 25);
    await field.wait(4);
    const leader = field.stage.placeOf(LEADER);
    const seats = field.names.map((name) => {
      const place = field.stage.placeOf(name);
      return { yards: distance(leader, place), turn: turnBetween(bearing(leader, place), Math.PI) };
    });
    expect(isRight(seats), JSON.stringify(seats)).toBe(true);
    expect(field.said('Pia')).toEqual([`Formation: ${formation}`]);
  });

  test.each(['attack', 'd attack my target', 'do attack my target'])('%s', async (words) => {
    const foe = await spawn('dummy');
    await field.select(foe);
    await field.whisper('Rook', words, { until: () => strikes('Rook', foe).length > 0, seconds: 8 });
  });

  test('it is set on no friend', async () => {
    await field.select(field.stage.guidOf('Pia'));
    expect(await field.whisper('Rook', 'attack')).toEqual(['Select an enemy first.']);
  });

  test('flee and co +passive keep it out of a fight, though it is struck', async () => {
    await field.tell('@tank flee\\\\@dps co +passive\\\\@heal flee');
    const [foe] = await startFight();
    await walk(Math.PI, 25);
    await field.wait(12);
    expect(field.names.flatMap((name) => strikes(name, foe))).toEqual([]);
    expect([field.said('Brann'), field.areWithin(6)]).toEqual([['Fleeing'], true]);
  });

  test('pull has the tank fetch it, while the others wait', async () => {
    const foe = await spawn('dummy', 45);
    await field.select(foe);
    await field.tell('pull');
    let furthest = 0;
    const hasCome = await field.wait(25, () => {
      furthest = Math.max(furthest, field.yardsOff('Rook'));
      return field.yardsOff(foe) < 12;
    });
    expect([hasCome, field.stage.victimOf(foe), field.said('Brann'), field.said('Rook')]).toEqual([
      true,
      'Brann',
      ['Pulling'],
      [],
    ]);
    expect(furthest).toBeLessThan(16);
  });

  test('rti and rti cc choose the marks', async () => {
    expect(await field.whisper('Rook', 'rti star')).toEqual(['rti: star']);
    expect(await field.whisper('Moira', 'rti cc Square')).toEqual(['rti cc: square']);
    const foes = await startFight(3);
    for (const [i, mark] of ['skull', 'star', 'square'].entries())
      setMark(field.human().client, mark, foes[i]);
    await field.wait(15);
    expect(field.did('Rook', 'attackStarted').at(-1).target).toBe(foes[1]);
    expect(casts('Moira', POLYMORPH)[0].target).toBe(foes[2]);
  });

  test('co -cc leaves every foe awake', async () => {
    await field.whisper('Moira', 'co -cc');
    await startFight(3);
    await field.wait(12);
    expect([casts('Moira', POLYMORPH), field.did('Moira', 'cast').length > 0]).toEqual([[], true]);
  });

  test('cast, on a name, on the selection, and in mid-fight', async () => {
    const nameOf = (spell) => field.atlas.find('spells', spell).name;
    await field.whisper('Pia', `cast ${nameOf(RENEW)} on rook`, {
      until: () => casts('Pia', RENEW).length > 0,
    });
    expect(casts('Pia', RENEW)[0].target).toBe(field.stage.guidOf('Rook'));
    const far = await spawn('dummy', 45, 3);
    await startFight();
    await field.select(far);
    const isCast = () => casts('Moira', FROSTBOLT).some(({ target }) => target === far);
    await field.whisper('Moira', `cast ${nameOf(FROSTBOLT).toLowerCase()}`, { until: isCast, seconds: 10 });
    expect(await field.whisper('Moira', 'cast Nothing')).toEqual(['I do not know that spell.']);
  });

  test('wait for attack time holds it back, and max dps does not', async () => {
    await field.tell('@dps wait for attack time 8\\\\@mage max dps');
    const [foe] = await startFight();
    await field.wait(7);
    expect([strikes('Rook', foe).length, strikes('Moira', foe).length > 0]).toEqual([0, true]);
    expect(await field.wait(6, () => strikes('Rook', foe).length > 0)).toBe(true);
  });

  test('save mana has it spend less', async () => {
    async function manaAfterFight() {
      field.stage.setPower('Moira', 0.5);
      const [foe] = await startFight();
      await field.wait(20);
      field.stage.kill(foe);
      return field.book('Moira').mana;
    }
    await field.tell('@mage max dps\\\\nc -food,-buff');
    const freely = await manaAfterFight();
    await field.whisper('Moira', 'save mana', { seconds: 6 });
    expect(await manaAfterFight()).toBeGreaterThan(freely + 50);
  });

  test('nc -buff and -food', async () => {
    await field.tell('nc -buff,-food');
    field.stage.kill('Rook');
    field.stage.revive('Rook');
    field.stage.setPower('Moira', 0.05);
    await field.wait(12);
    expect([casts('Pia', FORTITUDE), field.did('Moira', 'usedItem')]).toEqual([[], []]);
    await field.tell('nc +buff,+food');
    expect(await field.wait(40, () => casts('Pia', FORTITUDE).length > 0)).toBe(true);
  });

  test('nc -gather leaves a herb', async () => {
    await field.tell('nc -gather');
    field.stage.giveProfession('Rook', 'herbalism');
    field.stage.placeObject(HERB, field.beside(home, Math.PI, 8));
    await field.wait(12);
    expect(field.did('Rook', 'looted')).toEqual([]);
    await field.whisper('Rook', 'nc +gather', { until: () => field.did('Rook', 'looted').length > 0 });
  });

  test('release and revive', async () => {
    await field.whisper('Pia', 'nc -buff');
    field.stage.kill('Rook');
    await field.whisper('Rook', 'release', {
      until: () => field.did('Rook', 'released').length > 0,
      seconds: 2,
    });
    await field.whisper('Rook', 'revive', { until: () => field.did('Rook', 'spiritHealer').length > 0 });
    expect(field.did('Rook', 'reclaimed')).toEqual([]);
  });

  test('grind, ll, nc -loot and add all loot', async () => {
    for (const name of ['Pia', 'Moira', 'Rook']) await field.whisper(name, 'leave');
    field.human().client.send('CMSG_LOOT_METHOD', { method: 0, master: 0, threshold: 2 });
    async function lootAfter(orders) {
      field.afresh();
      const prey = await spawn('prey');
      await field.whisper('Brann', `${orders}\\\\grind`, { until: () => !field.stage.isAlive(prey) });
      await field.wait(6);
      return field.did('Brann', 'looted').map(({ item }) => item);
    }
    expect(await lootAfter('ll normal')).toEqual([]);
    expect(await lootAfter('ll gray')).toEqual([grey.id]);
    expect(await lootAfter(`ll ${link(white)}\\\\ll -${grey.name}`)).toEqual([white.id]);
    expect(await lootAfter('reset\\\\ll all\\\\nc -loot')).toEqual([]);
    await field.whisper('Brann', 'add all loot', { seconds: 20 });
    expect(field.did('Brann', 'looted').map(({ item }) => item)).toEqual(
      expect.arrayContaining([grey.id, white.id]),
    );
  });
});
