import { describe, expect, test } from 'vitest';
import * as srp from '../../src/protocol/srp6.ts';
import { worldAuthDigest } from '../../src/protocol/world-auth.ts';
import { decryptByte, encryptByte } from '../../src/protocol/world-stream.ts';
import { hasEmulatorFiles } from '../support/emulator-files.ts';
import { fromHex, readJson, SERVERS, toHex } from './captured-packets.ts';
import { seededBytes } from './seeded-bytes.ts';

const TEXT_KEYS = ['account', 'password', 'style', 'edge'];
const withBytes = (record) =>
  Object.fromEntries(
    Object.entries(record).map(([key, value]) => [
      key,
      typeof value === 'string' && !TEXT_KEYS.includes(key) ? fromHex(value) : value,
    ]),
  );

describe('a logon between our two sides', () => {
  const random = seededBytes('logon');
  const credentials = srp.createCredentials('ALDA', 'SECRET', random);

  test('agrees on the key, and the client never picks a number that ends in zero', () => {
    let reconnects = 0;
    for (let logon = 0; logon < 400; logon++) {
      const challenge = srp.createChallenge(credentials, random);
      const proof = srp.answerChallenge('alda', 'secret', challenge, random);
      expect(proof === undefined).toBe(challenge.serverKey[31] === 0);
      if (!proof) {
        reconnects++;
        continue;
      }
      expect(srp.checkAnswer('ALDA', challenge, proof)).toEqual(proof);
      expect([proof.clientKey[31], proof.clientProof[19], proof.sessionKey[39]]).not.toContain(0);
    }
    expect(reconnects).toBeGreaterThan(0);
  });

  test('fails with a wrong password', () => {
    const challenge = srp.createChallenge(credentials, seededBytes('wrong'));
    const proof = srp.answerChallenge('ALDA', 'GUESS', challenge, random);
    expect(srp.checkAnswer('ALDA', challenge, proof)).toBeUndefined();
  });

  test('fails with a client key that forces the secret to zero', () => {
    const challenge = srp.createChallenge(credentials, random);
    const K = srp.sessionKeyFrom(new Uint8Array(32));
    for (const clientKey of [new Uint8Array(32), srp.MODULUS]) {
      const clientProof = srp.clientProofOf('ALDA', challenge.salt, clientKey, challenge.serverKey, K);
      expect(srp.checkAnswer('ALDA', challenge, { clientKey, clientProof })).toBeUndefined();
    }
  });

  test('gives up on a source of randomness that is stuck', () => {
    const challenge = srp.createChallenge(credentials, seededBytes('stuck'));
    const zeros = (length) => new Uint8Array(length);
    expect(() => srp.answerChallenge('ALDA', 'SECRET', challenge, zeros)).toThrow(/randomness/);
  });
});

describe.skipIf(!hasEmulatorFiles)('the published vectors', () => {
  const ciphered = (step, key, bytes) => {
    const state = { keyIndex: 0, lastCipherByte: 0 };
    return bytes.map((byte) => step(state, key, byte));
  };

  test.each([
    ['verifier', 'v', (v) => srp.passwordVerifier(v.account, v.password, v.salt)],
    ['clientPublicKey', 'A', (v) => srp.clientPublicKey(v.a)],
    ['u', 'u', (v) => srp.scrambler(v.A, v.B)],
    ['clientS', 'S', (v) => srp.clientSecret(v.B, v.a, v.x, v.u)],
    ['interleave', 'K', (v) => srp.sessionKeyFrom(v.S)],
    ['M1', 'M1', (v) => srp.clientProofOf(v.account, v.salt, v.A, v.B, v.K)],
    ['M2', 'M2', (v) => srp.serverProofOf(v.A, v.M1, v.K)],
    ['worldDigest', 'digest', (v) => worldAuthDigest(v.account, v.clientSeed, v.serverSeed, v.K)],
    ['headerEncrypt', 'cipher', (v) => ciphered(encryptByte, v.K, v.plain)],
    ['headerDecrypt', 'plain', (v) => ciphered(decryptByte, v.K, v.cipher)],
  ])('%s', (step, result, compute) => {
    const vectors = readJson('spec', 'srp-vectors.json')[step];
    expect(vectors).toHaveLength(50);
    const differing = vectors.filter((vector) => toHex(compute(withBytes(vector))) !== vector[result]);
    // The vectors hash at full width. Two have a high zero byte, which the emulators drop, and so do we.
    const withHighZero = ['M1', 'M2'].includes(step)
      ? vectors.filter(({ A, B, K, salt }) => [A, B, K, salt].some((hex) => hex?.endsWith('00')))
      : [];
    expect(withHighZero.length).toBeLessThanOrEqual(1);
    expect(differing).toEqual(withHighZero);
  });
});

describe.skipIf(!hasEmulatorFiles).each(SERVERS)('the logons captured from %s', (server) => {
  const zeroByteCases = () => readJson('captures', server, '00-logon-zero-bytes.json').cases.map(withBytes);

  test('the client gives the recorded answers for the recorded private keys', () => {
    const facts = readJson('captures', server, '00-logon.facts.json');
    for (const name of ['good', 'wrongPassword', 'unsupportedBuild']) {
      const { account, password, a, A, B, salt, K, M1, M2 } = withBytes(facts[name]);
      const proof = srp.answerChallenge(account, password, { serverKey: B, salt }, () => a);
      expect(proof).toEqual({ clientKey: A, clientProof: M1, serverProof: M2, sessionKey: K });
    }
  });

  test('our hashing accepts and refuses the same zero bytes as the server did', () => {
    const cases = zeroByteCases();
    expect(new Set(cases.map(({ accepted }) => accepted))).toEqual(new Set([true, false]));
    for (const { edge, style, accepted, packets, account, a, A, B, salt, x, M1 } of cases) {
      // The server's private key is not known, but the client's leads to the same secret.
      const K = srp.sessionKeyFrom(srp.clientSecret(B, a, x, srp.scrambler(A, B)));
      const expected = srp.clientProofOf(account, salt, A, B, K);
      expect(srp.sameBytes(expected, M1), `${edge}, ${style}`).toBe(accepted);
      if (accepted) expect(packets[3].hex).toContain(toHex(srp.serverProofOf(A, M1, K)));
    }
  });

  test('the client avoids each of those zero bytes', () => {
    const cases = zeroByteCases().filter(({ edge, accepted }) => accepted && edge !== 'S[31]=0');
    expect(cases.length).toBeGreaterThanOrEqual(5);
    for (const { edge, account, password, a, A, B, salt } of cases) {
      const draws = [a];
      const later = seededBytes(edge);
      const random = (length) => draws.pop() ?? later(length);
      const proof = srp.answerChallenge(account, password, { serverKey: B, salt }, random);
      expect(proof === undefined, edge).toBe(edge === 'B[31]=0');
      expect(proof?.clientKey, edge).not.toEqual(A);
    }
  });
});
