import { unpack, unpackMultiple } from 'msgpackr';
import { expect, test } from 'vitest';
import { gridOf } from '../../src/atlas/space.ts';
import { speak } from '../../src/client/chat.ts';
import { CombatLog } from '../../src/gateway/follow/combat-log.ts';
import { topics } from '../../src/gateway/topics/catalog.ts';
import { ChatType } from '../../src/protocol/constants/chat.ts';
import { HitInfo, VictimState } from '../../src/protocol/constants/combat.ts';
import { serverPacket } from '../../src/protocol/messages.ts';
import { served } from './served.ts';

test("the geometry is the atlas's own, and reading it loads nothing for the bots", async () => {
  const { ask, atlas, bot, names } = await served();
  const { view, physics, navigation } = bot(names[0]).client;
  const tile = [view.map, gridOf(view.self.x), gridOf(view.self.y)];
  const bytesAt = async (path) => new Uint8Array(await (await ask(`/api/geometry/${path}`)).arrayBuffer());
  const loads = () => [physics.cache.loads, navigation.cache.loads];
  const before = loads();

  const { zones, terrain, placements } = unpack(await bytesAt(`ground/${tile.join('/')}`));
  const stored = atlas.ground(...tile);
  expect(placements).toEqual(stored.placements);
  expect(terrain.heights).toEqual(stored.terrain.heights);
  const area = atlas.areaAt({ map: view.map, ...view.self });
  expect(zones).toContain(area.zone || area.id);
  expect(Buffer.compare(await bytesAt(`navmesh/${tile.join('/')}`), atlas.navmesh(...tile))).toBe(0);
  expect(unpackMultiple(await bytesAt('models?ids=1,99999,0'))).toEqual([
    atlas.model(1),
    null,
    atlas.model(0),
  ]);
  expect(loads()).toEqual(before);

  expect(unpack(await bytesAt('ground/999/0/0')).placements).toEqual([]);
  expect(await bytesAt('navmesh/999/0/0')).toHaveLength(0);
  expect(unpack(await bytesAt('decks/999'))).toBeNull();
  for (const path of ['ground/0/64/0', 'models?ids=one', `models?ids=${Array(33).fill(0)}`])
    expect((await ask(`/api/geometry/${path}`)).status, path).toBe(400);
});

test('a fight is told blow by blow, and being watched changes nothing in it', async () => {
  const options = { class: 'mage', activity: { type: 'grind' } };
  const alone = await served(options);
  await alone.run(60);

  const { subject, run, names, bot } = await served(options);
  const { client } = bot(names[0]);
  const taps = client.taps.length;
  const [feed, sights] = [topics.happenings, topics.surroundings].map((topic) =>
    topic.open(subject, { bot: names[0] }),
  );
  const [events, casts] = [{}, []];
  for (let second = 0; second < 60; second++) {
    await run(1);
    Object.assign(events, feed.read().events);
    casts.push(feed.read().casts[sights.read().self]);
    for (const { atMs } of Object.values(feed.read().events))
      expect(subject.nowMs - atMs).toBeLessThanOrEqual(6000);
  }
  expect(client.view).toEqual(alone.bot(names[0]).client.view);

  const { self } = sights.read();
  const own = (kind) =>
    Object.values(events).find((event) => event.kind === kind && event.from === self && event.to !== self);
  const [bolt, damage] = [own('spell'), own('damage')];
  expect(bolt.speed).toBeGreaterThan(0);
  expect(damage).toMatchObject({ to: bolt.to, school: bolt.school });
  expect(damage.atMs).toBeGreaterThan(bolt.atMs);
  const cast = casts.find(Boolean);
  const spell = subject.atlas.table('spells').find(({ name }) => name === cast.spell);
  expect(cast.endMs - cast.startMs).toBe(spell.castMs);

  speak(client, { type: ChatType.say, text: '<b>hello</b>' });
  await run(2);
  expect(Object.values(feed.read().events)).toContainEqual(
    expect.objectContaining({ kind: 'speech', from: self, text: '<b>hello</b>', manner: 'say' }),
  );
  feed.close();
  expect(client.taps).toHaveLength(taps);
});

test('a swing says why it did nothing, and a flood of them is not kept', () => {
  const log = new CombatLog(undefined);
  const swing = (fields) => {
    const plain = { attacker: 1, victim: 2, damage: 0, hitInfo: 0, parts: [], spell: 0, blocked: 0 };
    const { opcode, body } = serverPacket('SMSG_ATTACKERSTATEUPDATE', {
      ...plain,
      victimState: VictimState.hit,
      ...fields,
    });
    log.hear(opcode, body, 0, body.length);
    return [...log.events.values()].at(-1);
  };
  expect(swing({ hitInfo: HitInfo.miss, victimState: VictimState.unaffected }).text).toBe('miss');
  expect(swing({ victimState: VictimState.parry }).text).toBe('parry');
  expect(swing({ hitInfo: HitInfo.absorb }).text).toBe('absorb');
  expect(swing({ damage: 30, hitInfo: HitInfo.critical })).toMatchObject({
    from: '1',
    to: '2',
    amount: 30,
    isCritical: true,
  });
  for (let count = 0; count < 500; count++) swing({ damage: 1 });
  expect(log.events.size).toBe(200);
});
