import { pointOf } from '../../../src/atlas/space.ts';
import { hasAttribute, needsTarget, SpellAttribute } from '../../../src/atlas/spells.ts';
import {
  buttonAction,
  buttonKind,
  PetButton,
  PetCommand,
  PetFeedback,
  PetStance,
} from '../../../src/protocol/constants/pets.ts';
import { CastFailure, CastStatus } from '../../../src/protocol/constants/spells.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import { mayAttack } from '../combat/sides.ts';
import { stand } from '../creatures/chasing.ts';
import { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { refusalOf } from '../spells/cast-checks.ts';
import { loseForGood, putAway } from './keeping.ts';
import { Pet } from './pet.ts';
import { modeOf } from './pet-bar.ts';
import { breakOff, castAsPet, heed, mayAutocast } from './serving.ts';

/** An order for a pet that has just gone is ignored. */
const ownPet = ({ pet }: Player, guid: Guid): Pet | undefined => (pet?.guid === guid ? pet : undefined);

function sendAt(pet: Pet, enemy: Unit | undefined): void {
  if (!enemy || !mayAttack(pet, enemy)) {
    const reason = enemy ? PetFeedback.cannotAttack : PetFeedback.nothingToAttack;
    pet.owner.send('SMSG_PET_ACTION_FEEDBACK', { reason });
    return;
  }
  if (pet.quarry !== enemy) breakOff(pet);
  pet.quarry = enemy;
  pet.isSent = true;
  pet.isRecalled = false;
  pet.owner.record({ kind: 'petSent', target: enemy.guid });
}

function command(pet: Pet, order: number, target: Unit | undefined): void {
  if (order === PetCommand.attack) sendAt(pet, target);
  else if (order === PetCommand.stay || order === PetCommand.follow) {
    breakOff(pet);
    stand(pet, pet.pursuit);
    pet.command = order;
    pet.post = order === PetCommand.stay ? pointOf(pet) : undefined;
    pet.isRecalled = order === PetCommand.follow;
  }
  // A beast is dismissed only by a spell.
  if (order === PetCommand.dismiss && !pet.stored.isBeast) putAway(pet.owner);
  else heed(pet);
}

function setStance(pet: Pet, stance: number): void {
  if (stance > PetStance.aggressive) return;
  pet.stored.stance = stance;
  if (stance === PetStance.passive) breakOff(pet);
}

/** As on vMaNGOS, at once or not at all. CMaNGOS has the pet run into range first. */
function orderCast(pet: Pet, id: number, target: Unit | undefined): void {
  const spell = pet.spells.find((known) => known.id === id && !hasAttribute(known, SpellAttribute.passive));
  const intent = spell && { caster: pet, spell, target: spell.effects.some(needsTarget) ? target : pet };
  const reason = intent ? refusalOf(intent) : 'notKnown';
  if (reason) {
    pet.owner.record({ kind: 'petCastRefused', spell: id, reason });
    pet.owner.send('SMSG_PET_CAST_FAILED', {
      spell: id,
      result: Uint8Array.of(CastStatus.failed, CastFailure[reason]),
    });
  } else if (intent) castAsPet(pet, intent);
}

/** What an owner tells its pet through the pet's bar. */
export const commands: Rules = {
  requests: {
    CMSG_PET_ACTION(player, { pet: guid, button, target: named }) {
      const pet = ownPet(player, guid);
      if (pet && !pet.alive) player.send('SMSG_PET_ACTION_FEEDBACK', { reason: PetFeedback.dead });
      if (!pet?.alive || !pet.obeys) return;
      const [kind, action, target] = [buttonKind(button), buttonAction(button), player.unitNamed(named)];
      if (kind === PetButton.command) command(pet, action, target);
      else if (kind === PetButton.stance) setStance(pet, action);
      else orderCast(pet, action, target);
    },
    CMSG_PET_SPELL_AUTOCAST(player, { pet: guid, spell: id, on }) {
      const known = ownPet(player, guid)?.stored.spells.find((each) => each.id === id);
      const spell = player.world.atlas.find('spells', id);
      if (known && spell && mayAutocast(spell)) known.isAutomatic = on;
    },
    CMSG_PET_STOP_ATTACK(player, { pet: guid }) {
      const pet = ownPet(player, guid);
      if (pet) breakOff(pet);
    },
    CMSG_PET_ABANDON(player, { pet: guid }) {
      const pet = ownPet(player, guid);
      if (pet?.stored.isBeast) loseForGood(pet);
      else if (pet) putAway(player);
    },
    CMSG_PET_NAME_QUERY(player, { petNumber, pet: guid }) {
      const pet = player.world.creatures.get(guid);
      if (pet instanceof Pet && pet.stored.number === petNumber)
        player.send('SMSG_PET_NAME_QUERY_RESPONSE', { petNumber, name: pet.stored.name, namedAt: 0 });
    },
  },
  events: {
    aurasChanged(unit) {
      const pet = unit instanceof Player ? unit.pet : undefined;
      if (!pet || pet.isIdled !== pet.obeys) return;
      pet.isIdled = !pet.obeys;
      unit.send('SMSG_PET_MODE', { pet: pet.guid, ...modeOf(pet) });
    },
  },
};
