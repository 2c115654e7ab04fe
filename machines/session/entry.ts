import { ClassId, RaceId } from '../../src/atlas/classes.ts';
import type { CharacterChoice } from '../../src/client/handshake.ts';
import { AuthResult, CharCreateResult } from '../../src/protocol/constants/session.ts';
import { authSession } from '../../src/protocol/world-auth.ts';
import { startCipher } from '../../src/protocol/world-stream.ts';
import { integerBetween } from '../../src/runtime/random.ts';
import type { Bot } from '../bot.ts';
import { troubled } from './account.ts';

// The steps from the world server's greeting to a character in the world.

type Troubled = ReturnType<typeof troubled>;

const CREATE_REFUSALS: Partial<Record<number, string>> = {
  [CharCreateResult.nameInUse]: 'another account has that name',
  [CharCreateResult.failed]: 'the realm has no such race and class',
  [CharCreateResult.disabled]: 'the realm does not allow new characters',
  [CharCreateResult.otherFaction]: 'the account has characters of the other faction',
  [CharCreateResult.realmLimit]: 'the account has too many characters',
  [CharCreateResult.accountLimit]: 'the account has too many characters',
};

export function authenticate({ client, account }: Bot): void {
  const { stream, handshake } = client.state;
  const { proof, serverSeed } = handshake;
  if (!stream || !proof || !serverSeed) return;
  client.send(
    'CMSG_AUTH_SESSION',
    authSession(account.account, proof.sessionKey, serverSeed, account.secrets),
  );
  startCipher(stream, proof.sessionKey);
  handshake.proof = handshake.logonReply = undefined;
  handshake.authenticated = true;
}

export function readAdmission({ client }: Bot): 'admitted' | 'queued' | Troubled | false {
  const { authResult: result } = client.state.handshake;
  if (result === undefined) return false;
  if (result === AuthResult.ok) return 'admitted';
  if (result === AuthResult.queued) return 'queued';
  if (result === AuthResult.banned) return troubled('the account is banned', true);
  return troubled(`the world server refused the session with code ${result}`, false);
}

export function askForCharacters({ client }: Bot): void {
  client.state.handshake.characters = undefined;
  client.send('CMSG_CHAR_ENUM', {});
}

export const ownCharacter = ({ client, account }: Bot): CharacterChoice | undefined =>
  client.state.handshake.characters?.find(({ name }) => name.toLowerCase() === account.name.toLowerCase());

export function readCharacters(bot: Bot): 'found' | 'missing' | Troubled | false {
  const { characters, createResult } = bot.client.state.handshake;
  if (!characters) return false;
  if (ownCharacter(bot)) return 'found';
  return createResult === undefined ? 'missing' : troubled('the new character is not in the list', false);
}

export function createCharacter({ client, account, random }: Bot): void {
  client.send('CMSG_CHAR_CREATE', {
    name: account.name,
    race: RaceId[account.race],
    class: ClassId[account.class],
    gender: integerBetween(random, 0, 1),
    // The first look of each kind is the only one that every race is sure to have.
    looks: { skin: 0, face: 0, hairStyle: 0, hairColor: 0, facialHair: 0 },
  });
}

export function readCreation({ client, account }: Bot): 'created' | Troubled | false {
  const { createResult: result } = client.state.handshake;
  if (result === undefined) return false;
  if (result === CharCreateResult.success) return 'created';
  const cause = CREATE_REFUSALS[result] ?? `the realm refused with code ${result}, most likely for the name`;
  return troubled(`cannot create ${account.name}: ${cause}`, result !== CharCreateResult.error);
}

export function enterWorld(bot: Bot): void {
  const guid = ownCharacter(bot)?.guid ?? 0;
  bot.client.state.handshake.character = guid;
  bot.client.send('CMSG_PLAYER_LOGIN', { guid });
}
