import { expect } from 'vitest';
import { authenticate } from '../../../machines/session/entry.ts';
import { readVerdict, sendProof } from '../../../machines/session/logon.ts';
import { AuthResult, LogonResult } from '../../../src/protocol/constants/session.ts';
import { challengeRequest } from '../../../src/protocol/logon.ts';

const UNKNOWN_BUILD = 9999;

export const logon = {
  async 'an account that cannot exist is refused at the challenge'({ probe }) {
    const stranger = await probe();
    stranger.account.account = 'NO SUCH ACCOUNT';
    expect(await stranger.prove()).toMatchObject({ kind: 'challenge', result: LogonResult.unknownAccount });
  },

  async 'a wrong password is refused at the proof, as an unknown account'({ probe }) {
    const guesser = await probe();
    guesser.account.password = `${guesser.account.password.slice(1)}?`;
    expect(await guesser.prove()).toMatchObject({ kind: 'proof', result: LogonResult.unknownAccount });
  },

  async "another build is refused after the proof, under the challenge's opcode"({ probe, until }) {
    const stranger = await probe();
    const { client, account } = stranger;
    const request = challengeRequest(account.account);
    do {
      client.connectToLogon(account.logon);
      client.askLogon({ ...request, client: { ...request.client, build: UNKNOWN_BUILD } });
      await until('a challenge', () => stranger.handshake.logonReply?.challenge);
      sendProof(stranger);
    } while ((await until('a verdict', () => readVerdict(stranger))) === 'unanswerable');
    expect(stranger.handshake.logonReply).toMatchObject({
      kind: 'challenge',
      result: LogonResult.versionInvalid,
    });
  },

  // CMaNGOS says why, in a header that it does not encrypt; vMaNGOS says nothing.
  async 'the world server hangs up on a wrong session key'({ probe, until }) {
    const forger = await probe();
    await forger.reachWorld();
    forger.handshake.proof.sessionKey[0] ^= 1;
    authenticate(forger);
    await until('the link to close', () => forger.handshake.closedBy);
    expect(forger.handshake.authResult).not.toBe(AuthResult.ok);
  },

  async 'three fast pings are answered, and the fourth ends the connection'({ probe, until }) {
    const pinger = await probe();
    await pinger.connect();
    const tape = pinger.listen();
    for (const sequence of [1, 2, 3])
      await pinger.ask('CMSG_PING', { sequence, latencyMs: 0 }, 'SMSG_PONG', { sequence });
    pinger.send('CMSG_PING', { sequence: 4, latencyMs: 0 });
    await until('the link to close', () => pinger.handshake.closedBy);
    expect(tape.all('SMSG_PONG')).toHaveLength(3);
  },
};
