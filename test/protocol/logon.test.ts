import { describe, expect, test } from 'vitest';
import { DecodeError } from '../../src/protocol/codec/decode-error.ts';
import { CLIENT_BUILD } from '../../src/protocol/constants/session.ts';
import {
  challengeReply,
  challengeRequest,
  encodeLogonReply,
  encodeLogonRequest,
  readLogonReply,
  readLogonRequest,
} from '../../src/protocol/logon.ts';
import { hasEmulatorFiles } from '../support/emulator-files.ts';
import { fromHex, readJson, SERVERS, toHex } from './captured-packets.ts';

test('a message is read from the front of a stream, leaving the rest', () => {
  const request = challengeRequest('alda');
  const first = encodeLogonRequest(request);
  const stream = Buffer.concat([first, encodeLogonRequest({ kind: 'realmList' })]);
  expect(readLogonRequest(stream)).toEqual({ message: request, length: first.length });
  expect(readLogonRequest(stream.subarray(first.length))?.message).toEqual({ kind: 'realmList' });
});

test('a successful challenge reply has 119 bytes', () => {
  const key = new Uint8Array(32).fill(9);
  expect(encodeLogonReply(challengeReply({ serverKey: key, salt: key }))).toHaveLength(119);
});

test('another protocol is malformed rather than incomplete', () => {
  expect(() => readLogonReply(Buffer.from('HTTP/1.1 400'))).toThrow(DecodeError);
});

test('a realm list that overruns its own size is malformed rather than incomplete', () => {
  expect(() => readLogonReply(fromHex('10070000000000010200'))).toThrow(DecodeError);
});

describe.skipIf(!hasEmulatorFiles).each(SERVERS)('the logon packets captured from %s', (server) => {
  const logons = () => [
    ...Object.values(readJson('captures', server, '00-logon.facts.json')).filter((entry) => entry.packets),
    ...readJson('captures', server, '00-logon-zero-bytes.json').cases,
  ];

  test('each encodes back to the same bytes, and is incomplete until its last', () => {
    // vMaNGOS gives a build older than 1.11 an older form of the challenge.
    const isOlderForm = ({ build }, index) => server === 'vmangos' && build !== CLIENT_BUILD && index === 1;
    const packets = logons().flatMap((logon) =>
      logon.packets.filter((_, index) => !isOlderForm(logon, index)),
    );
    expect(packets.length).toBeGreaterThan(40);
    for (const { dir, hex } of packets) {
      const [read, write] =
        dir === 'C' ? [readLogonRequest, encodeLogonRequest] : [readLogonReply, encodeLogonReply];
      const bytes = fromHex(hex);
      const { message, length } = read(bytes);
      expect([toHex(write(message)), length]).toEqual([hex, bytes.length]);
      for (let cut = 0; cut < bytes.length; cut++) expect(read(bytes.subarray(0, cut))).toBeUndefined();
    }
  });

  test('our challenge is the one that the server accepted', () => {
    const { account, packets } = readJson('captures', server, '00-logon.facts.json').good;
    expect(toHex(encodeLogonRequest(challengeRequest(account)))).toBe(packets[0].hex);
  });
});
