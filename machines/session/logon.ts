import { LogonResult, RealmFlag } from '../../src/protocol/constants/session.ts';
import { challengeRequest, proofRequest } from '../../src/protocol/logon.ts';
import { answerChallenge, sameBytes } from '../../src/protocol/srp6.ts';
import { type Address, parseAddress } from '../../src/runtime/link.ts';
import type { Bot } from '../bot.ts';
import { type Trouble, troubled } from './account.ts';

// The steps of the talk with the logon server: what to send, and what its reply means.

const WORLD_PORT = 8085;

const REFUSALS: Partial<Record<number, string>> = {
  [LogonResult.banned]: 'the account or this address is banned',
  [LogonResult.suspended]: 'the account is suspended',
  [LogonResult.unknownAccount]: 'the account does not exist or its password is wrong',
  [LogonResult.incorrectPassword]: 'the password is wrong',
  [LogonResult.noAccess]: 'the account is locked',
  [LogonResult.versionInvalid]: 'the client version was refused; set StrictVersionCheck = 0 in realmd.conf',
  [LogonResult.versionUpdate]: 'the server wants another client build than 1.12.1 (5875)',
};

type Troubled = ReturnType<typeof troubled>;

function blameFor(result: number, step: 'challenge' | 'proof'): Trouble['blame'] {
  if (result === LogonResult.versionInvalid || result === LogonResult.versionUpdate) return 'realm';
  const isMismatch = result === LogonResult.unknownAccount || result === LogonResult.incorrectPassword;
  return step === 'proof' && isMismatch ? 'password' : undefined;
}

function refusal(result: number, step: 'challenge' | 'proof'): Troubled {
  const text = REFUSALS[result];
  return troubled(
    text ?? `the logon server refused with code ${result}`,
    text !== undefined,
    blameFor(result, step),
  );
}

export function askForChallenge({ client, account }: Bot): void {
  client.connectToLogon(account.logon);
  client.askLogon(challengeRequest(account.account));
}

export function readChallenge({ client }: Bot): 'challenged' | Troubled | false {
  const reply = client.state.handshake.logonReply;
  if (reply?.kind !== 'challenge') return false;
  if (!reply.challenge) return refusal(reply.result, 'challenge');
  return reply.challenge.securityFlags === 0
    ? 'challenged'
    : troubled('the account needs a PIN or a token', true);
}

/** Sends nothing for the one challenge in 256 that the servers would misjudge; a new one is needed then. */
export function sendProof({ client, account }: Bot): void {
  const { handshake } = client.state;
  const challenge = handshake.logonReply?.kind === 'challenge' && handshake.logonReply.challenge;
  handshake.proof = challenge
    ? answerChallenge(account.account, account.password, challenge, account.secrets)
    : undefined;
  if (handshake.proof) client.askLogon(proofRequest(handshake.proof));
}

export function readVerdict({ client }: Bot): 'proven' | 'unanswerable' | Troubled | false {
  const { proof, logonReply: reply } = client.state.handshake;
  if (!proof) return 'unanswerable';
  if (!reply || reply.kind === 'realmList') return false;
  if (reply.kind === 'challenge' || !reply.accepted) return refusal(reply.result, 'proof');
  const genuine = sameBytes(reply.accepted.serverProof, proof.serverProof);
  return genuine ? 'proven' : troubled('the logon server could not prove that it knows the password', false);
}

export function askForRealms({ client }: Bot): void {
  client.askLogon({ kind: 'realmList' });
}

export function readRealms({ client, account }: Bot): { type: 'listed'; world: Address } | Troubled | false {
  const reply = client.state.handshake.logonReply;
  if (reply?.kind !== 'realmList') return false;
  const { realms } = reply.list;
  const wanted = realms.filter(
    ({ name }) => !account.realmName || name.toLowerCase() === account.realmName.toLowerCase(),
  );
  if (wanted.length === 0 && realms.length > 0) {
    return troubled(
      `there is no realm ${account.realmName}; there is ${realms.map(({ name }) => name).join(', ')}`,
      true,
      'realm',
    );
  }
  const realm = wanted.find(({ flags }) => (flags & RealmFlag.offline) === 0);
  if (!realm) return troubled('the realm is offline', false);
  const world = parseAddress(realm.address, WORLD_PORT);
  return world
    ? { type: 'listed', world }
    : troubled(`the realm list gives the address "${realm.address}"`, true, 'realm');
}
