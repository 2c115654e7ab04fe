import { pack, unpack } from 'msgpackr';
import { expect, test } from 'vitest';
import { InstanceResetFailure, TransferAbort } from '../../../src/protocol/constants/instances.ts';
import { Beast } from '../arena.ts';
import { at, BOSS, DEN, doorstep, guidOf, openDen, spawnOf } from './den.ts';

const prey = spawnOf(9001, Beast.prey, at(10));
const boss = spawnOf(9002, BOSS, at(20));
const living = (den, name) =>
  den.stage.creaturesWith(name).flatMap(({ spawn, alive }) => (alive ? spawn : []));

test('a group shares one copy, up to its limit, and a stranger gets another', async () => {
  const den = await openDen({ spawns: [prey] });
  const [alda, bren, cora] = den.party('warrior', 'mage', 'priest');
  const dara = den.join('rogue', 'Dara');
  expect([alda, bren, cora].map(den.enter)).toEqual([true, true, false]);
  expect(cora.last('SMSG_TRANSFER_ABORTED').reason).toBe(TransferAbort.full);
  den.stage.kill(guidOf(prey));
  den.enter(dara);
  expect(den.copies()).toEqual([1, 1, 2]);
  expect([bren, dara].map(({ guid }) => alda.objects.has(guid))).toEqual([true, false]);
  expect([living(den, 'Bren'), living(den, 'Dara'), den.broken()]).toEqual([[], [prey.id], []]);
});

test('only the leader resets, only an empty copy, and five times in an hour', async () => {
  const den = await openDen();
  const [alda, bren] = den.party('warrior', 'mage');
  den.enter(bren);
  alda.ask('CMSG_RESET_INSTANCES');
  expect(alda.last('SMSG_INSTANCE_RESET_FAILED').reason).toBe(InstanceResetFailure.occupied);
  den.leave(bren);
  bren.ask('CMSG_RESET_INSTANCES');
  for (let run = 0; run < 6; run++) {
    den.enter(bren);
    den.leave(bren);
    alda.ask('CMSG_RESET_INSTANCES');
  }
  expect(den.copies()).toEqual([1, 1, 2, 3, 4, 5]);
  expect(bren.last('SMSG_TRANSFER_ABORTED').reason).toBe(TransferAbort.tooMany);
});

test('a relog keeps the place; half an hour empty resets the copy, and puts the absent outside', async () => {
  const den = await openDen();
  const alda = den.join();
  den.enter(alda);
  den.put(alda, at(8));
  const relog = (client, awayMs) => {
    client.ask('CMSG_LOGOUT_REQUEST');
    den.run(21_000);
    client.link.close();
    client.pings = false;
    den.run(awayMs);
    return den.connect('Alda').authenticate().logIn();
  };
  const again = relog(alda, 1000);
  expect([den.book().place, den.copies()]).toEqual([at(8), [1, 1]]);
  const later = relog(again, 1_800_000);
  expect(den.book().place).toEqual(doorstep);
  den.enter(later);
  expect(den.copies()).toEqual([1, 1, 2]);
});

test('one who leaves the group is sent home after a minute', async () => {
  const den = await openDen();
  const [alda, bren] = den.party('warrior', 'mage', 'priest');
  for (const client of [alda, bren]) den.enter(client);
  bren.ask('CMSG_GROUP_DISBAND');
  den.run(59_000);
  expect([bren.last('SMSG_RAID_GROUP_ONLY').remainingMs, den.book('Bren').place.map]).toEqual([60_000, DEN]);
  den.run(2000);
  expect([den.book('Bren').place, den.book().place.map]).toEqual([den.book('Bren').home, DEN]);
});

test('a ghost is shown the entrance and comes to life there; one whose corpse is outside is kept out', async () => {
  const den = await openDen();
  const [alda, bren] = den.party('warrior', 'mage');
  den.enter(alda);
  den.put(alda, at(15));
  for (const client of [alda, bren]) {
    den.stage.kill(client.account);
    client.ask('CMSG_REPOP_REQUEST');
  }
  den.run(200);
  expect(den.atlas.table('graveyards')).toContainEqual(expect.objectContaining(den.book().place));
  alda.ask('MSG_CORPSE_QUERY');
  const { corpse } = alda.last('MSG_CORPSE_QUERY');
  expect([corpse.map, corpse.corpseMap]).toEqual([0, DEN]);
  expect(corpse.position.x).toBeCloseTo(doorstep.x, 1);
  expect([alda, bren].map(den.enter)).toEqual([true, false]);
  expect([den.book().alive, den.book().place, den.copies()]).toEqual([true, at(0), [1, 1]]);
});

test('a run counts its wipes with their causes, and is cleared by the bosses that stand in it', async () => {
  const den = await openDen({ spawns: [prey, boss] });
  const [alda, bren] = den.party('warrior', 'priest');
  for (const client of [alda, bren]) den.enter(client);
  den.stage.setOn(guidOf(boss), 'Alda');
  den.stage.setHealth(guidOf(boss), 0.12);
  den.stage.setHealth('Alda', 0.5);
  bren.cast(2050, alda.guid);
  den.run(2000);
  den.stage.setPower('Bren', 0);
  den.stage.kill('Bren');
  expect(den.realm.runs()).toMatchObject([{ wipes: [], bossFight: 'Old Tooth' }]);
  den.stage.kill('Alda');
  const cause = 'Old Tooth, with 12% left; the healer died first, out of mana';
  expect(den.realm.runs()).toMatchObject([{ cleared: false, deaths: 2, wipes: [{ cause }] }]);
  den.stage.kill(guidOf(boss));
  const [run] = den.realm.runs();
  expect(run).toMatchObject({ name: 'The Den', members: ['Alda', 'Bren'], cleared: true, bosses: 1 });
  den.run(5000);
  expect(den.realm.runs()[0].seconds).toBe(run.seconds);
});

test('what is dead stays dead over a restart, and the run goes on', async () => {
  const records = new Map();
  const characters = {
    load: () => [...records.values()].map((bytes) => unpack(bytes)),
    put: (record) => records.set(record.id, Buffer.from(pack(record))),
  };
  const before = await openDen({ spawns: [prey, boss], characters });
  for (const client of before.party('warrior', 'mage')) before.enter(client);
  before.stage.kill(guidOf(prey));
  before.realm.close();

  const after = await openDen({ spawns: [prey, boss], characters });
  const [alda, bren] = ['Alda', 'Bren'].map((name) => after.connect(name).authenticate().logIn());
  expect([living(after, 'Alda'), alda.objects.has(bren.guid)]).toEqual([[boss.id], true]);
  expect(after.realm.runs()).toMatchObject([{ members: ['Alda', 'Bren'], kills: 1 }]);
});

test('standing while a member eats or walks is no stall; all standing about is', async () => {
  const den = await openDen();
  const [, bren] = den.party('warrior', 'mage');
  for (let lap = 0; lap < 30; lap++) bren.runTo(den.ahead(bren, 35, Math.PI));
  expect(den.book().stalledSeconds).toBe(0);
  den.run(130_000);
  expect(den.book().stalledSeconds).toBeGreaterThan(120);
});
