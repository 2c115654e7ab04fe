import { pointOf } from '../../../src/atlas/space.ts';
import { CharCreateResult, CharDeleteResult } from '../../../src/protocol/constants/session.ts';
import type { ClientMessageHandlers } from '../../../src/protocol/dispatch.ts';
import type { CharacterListing } from '../../../src/protocol/messages/session.ts';
import { createCharacter } from '../characters/creation.ts';
import { type Identity, type Player, properName } from '../entities/player.ts';
import { leave } from '../groups/membership.ts';
import { conceal } from '../sight/visibility.ts';
import { logIn } from './login.ts';
import type { Session } from './session.ts';

const MAX_CHARACTERS = 10;
const NAME_LETTERS = [2, 12];
/** As CMaNGOS numbers them. */
const NameRefusal = { tooShort: 0x46, tooLong: 0x47, notLetters: 0x48 };
const LISTED_SLOTS = 20;
const GHOST_LISTING = 0x2000;

const listingOf = (player: Player): CharacterListing => ({
  ...player.identity,
  guid: player.guid,
  level: player.level,
  zone: 0,
  map: player.map,
  position: pointOf(player),
  guild: 0,
  flags: player.isGhost ? GHOST_LISTING : 0,
  firstLogin: !player.hasPlayed,
  pet: { displayId: 0, level: 0, family: 0 },
  equipment: player.slots.slice(0, LISTED_SLOTS).map(({ item }) => ({
    displayId: item?.template.displayId ?? 0,
    inventoryType: item?.template.inventoryType ?? 0,
  })),
});

function create(session: Session, wanted: Identity): number {
  const { world, account = '' } = session;
  if (wanted.name.length < NAME_LETTERS[0]) return NameRefusal.tooShort;
  if (wanted.name.length > NAME_LETTERS[1]) return NameRefusal.tooLong;
  if (!/^[a-z]+$/i.test(wanted.name)) return NameRefusal.notLetters;
  const name = properName(wanted.name);
  if (world.characterNamed(name)) return CharCreateResult.nameInUse;
  if (world.charactersOf(account).length >= MAX_CHARACTERS) return CharCreateResult.realmLimit;
  return createCharacter(world, account, { ...wanted, name })
    ? CharCreateResult.success
    : CharCreateResult.failed;
}

/** A client that is in the world is not at the list, and is not answered. */
export const characterList: ClientMessageHandlers<Session> = {
  CMSG_CHAR_ENUM(session) {
    if (!session.player)
      session.send('SMSG_CHAR_ENUM', {
        characters: session.world.charactersOf(session.account).map(listingOf),
      });
  },
  CMSG_CHAR_CREATE(session, identity) {
    if (!session.player) session.send('SMSG_CHAR_CREATE', { result: create(session, identity) });
  },
  // The emulators say nothing if the character is another's, or in the world.
  CMSG_CHAR_DELETE(session, { guid }) {
    const player = session.world.characters.get(guid);
    if (!player || player.account !== session.account || player.mover || session.player) return;
    if (player.corpse) conceal(player.corpse);
    leave(player);
    session.world.strikeOff(player);
    session.send('SMSG_CHAR_DELETE', { result: CharDeleteResult.success });
  },
  CMSG_PLAYER_LOGIN(session, { guid }) {
    const player = session.world.characters.get(guid);
    if (!player || player.account !== session.account) session.kick('foreign_character');
    else if (!session.player) logIn(session, player);
  },
};
