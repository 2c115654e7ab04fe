import { expect, test } from 'vitest';
import { clientMessages } from '../../src/protocol/messages.ts';
import { chance, integerBetween, pick, seededRandom } from '../../src/runtime/random.ts';
import { Beast, openArena } from './arena.ts';

test('a client that sends nonsense under every opcode does not disturb another', async () => {
  const arena = await openArena({ startLevel: 12 });
  const random = seededRandom('nonsense');
  const alda = arena.join();
  let bren = arena.join('mage', 'Bren');
  alda.ask('CMSG_ATTACKSWING', { target: arena.spawn(Beast.dummy, arena.ahead(alda, 3)) });
  const byte = () =>
    chance(random, 0.6) ? 0 : pick(random, [1, 2, 23, 255, integerBetween(random, 0, 255)]);
  for (let packet = 0; packet < 4000; packet++) {
    if (bren.link.closedBy) bren = arena.connect('Bren').authenticate().logIn();
    const { opcode } = pick(random, Object.values(clientMessages));
    bren.sendPacket({ opcode, body: Uint8Array.from({ length: integerBetween(random, 0, 70) }, byte) });
    arena.run(50);
  }
  expect(new Set(arena.realm.violations.map(({ bot }) => bot.toUpperCase()))).toEqual(new Set(['BREN']));
  expect(arena.nowMs - alda.last('SMSG_ATTACKERSTATEUPDATE').atMs).toBeLessThan(2000);
});

test('a character is in ten channels at most', async () => {
  const alda = (await openArena()).join();
  for (const channel of 'abcdefghijkl') alda.ask('CMSG_JOIN_CHANNEL', { channel, password: '' });
  expect(alda.all('SMSG_CHANNEL_NOTIFY').map(({ channel }) => channel)).toEqual([...'abcdefghij']);
});
