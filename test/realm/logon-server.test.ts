import { expect, test } from 'vitest';
import { LogonServer } from '../../harness/realm/logon-server.ts';
import {
  challengeRequest,
  encodeLogonRequest,
  proofRequest,
  readLogonReply,
} from '../../src/protocol/logon.ts';
import { answerChallenge } from '../../src/protocol/srp6.ts';
import { MemoryNetwork } from '../../src/runtime/memory-network.ts';
import { seededRandom, seededSecrets } from '../../src/runtime/random.ts';

const REALM_LIST = encodeLogonRequest({ kind: 'realmList' });
const hex = (bytes) => Buffer.from(bytes).toString('hex');

async function setUp() {
  const network = new MemoryNetwork();
  const listener = await network.listen({ host: 'realm', port: 0 });
  const secrets = seededSecrets(seededRandom('logon'));
  const server = new LogonServer({ listener, worldAddress: { host: 'realm', port: 8085 }, secrets });
  const link = network.connect(listener.address);
  const say = (...chunks) => {
    for (const chunk of chunks) {
      link.write(chunk);
      server.frame();
    }
    return link.read();
  };
  const prove = (password, request = challengeRequest('alda'), split = (bytes) => [bytes]) => {
    const { challenge } = readLogonReply(say(...split(encodeLogonRequest(request)))).message;
    const proof = answerChallenge('alda', password, challenge, secrets);
    return { proof, bytes: encodeLogonRequest(proofRequest(proof)) };
  };
  return { server, link, say, prove, connect: () => network.connect(listener.address) };
}

test('an account whose password is its name gets a key and the realm, however its bytes are cut', async () => {
  const { server, link, say, prove } = await setUp();
  const { proof, bytes } = prove('alda', undefined, (all) => [...all].map((byte) => Uint8Array.of(byte)));
  expect(hex(say(Buffer.concat([bytes, REALM_LIST])))).toBe(`0100${hex(proof.serverProof)}00000000`);
  expect(readLogonReply(link.read()).message.list.realms).toMatchObject([{ address: 'realm:8085' }]);
  expect(server.sessionKeyOf('Alda')).toEqual(proof.sessionKey);
});

test('a wrong password gets two bytes, no key and no realm', async () => {
  const { server, link, say, prove } = await setUp();
  expect(hex(say(prove('guess').bytes))).toBe('0104');
  expect(server.sessionKeyOf('alda')).toBeUndefined();
  expect(link.closedBy).toBeUndefined();
  expect(say(REALM_LIST)).toBeUndefined();
  expect(link.closedBy).toBeDefined();
});

test('another build is refused after its proof', async () => {
  const { say, prove } = await setUp();
  const request = challengeRequest('alda');
  request.client.build = 1234;
  expect(hex(say(prove('alda', request).bytes))).toBe('000009');
});

test.each(['', 'A'.repeat(17)])('the account "%s" is unknown', async (account) => {
  const { say } = await setUp();
  expect(hex(say(encodeLogonRequest(challengeRequest(account))))).toBe('000004');
});

test.each([
  ['garbage', Buffer.from('GET / HTTP/1.1\r\n')],
  ['a proof without a challenge', Buffer.alloc(75, 1)],
  ['an endless challenge', Buffer.concat([Buffer.of(0, 3, 0xff, 0xff), Buffer.alloc(5000)])],
])('%s closes the link', async (_, bytes) => {
  const { link, say } = await setUp();
  expect(say(bytes)).toBeUndefined();
  expect(link.closedBy).toBeDefined();
});

test('an idle link is closed after 30 seconds of frames', async () => {
  const { server, link } = await setUp();
  for (let frame = 0; frame < 600; frame++) server.frame();
  expect(link.closedBy).toBeUndefined();
  server.frame();
  expect(link.closedBy).toBeDefined();
});

test('a crowd is served over several frames', async () => {
  const { server, connect } = await setUp();
  const links = Array.from({ length: 100 }, connect);
  for (const link of links) link.write(encodeLogonRequest(challengeRequest('alda')));
  const served = () => {
    server.frame();
    return links.filter((link) => link.read()).length;
  };
  expect([served(), served()]).toEqual([64, 36]);
});

test('closing ends every link and refuses new ones', async () => {
  const { server, link, connect } = await setUp();
  server.frame();
  server.close();
  expect([link.closedBy, connect().closedBy]).toEqual(['closed by the other end', 'connection refused']);
});
