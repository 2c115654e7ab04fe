import { ClassId } from '../../../src/atlas/classes.ts';
import type { Creature as Template } from '../../../src/atlas/content.ts';
import { petLessonOf, trainingCost } from '../../../src/atlas/pets.ts';
import { hasAttribute, SpellAttribute } from '../../../src/atlas/spells.ts';
import type { Pose } from '../../../src/atlas/timetable.ts';
import { PowerType, UnitFlag } from '../../../src/protocol/constants/objects.ts';
import { HAPPINESS_STEP, MAX_HAPPINESS, PetStance } from '../../../src/protocol/constants/pets.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { pick } from '../../../src/runtime/random.ts';
import { store } from '../characters/inventory.ts';
import { learn } from '../characters/learning.ts';
import { withdraw } from '../creatures/respawning.ts';
import { halt, thinkIn } from '../creatures/steering.ts';
import { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import type { StoredPet } from '../saving/character-store.ts';
import { reveal } from '../sight/visibility.ts';
import { removeAuras } from '../spells/auras.ts';
import { bindAuras } from './bonds.ts';
import { Pet } from './pet.ts';
import { sendBar } from './pet-bar.ts';
import { refreshPet, renewPassives, restorePet } from './pet-stats.ts';
import { heed, spotBeside } from './serving.ts';

const PetFlag = { mayBeRenamed: 0x10, mayBeAbandoned: 0x20 };
const NO_GENDER = 2;
const MAX_FOCUS = 100;
const FIRST_LOYALTY_POINTS = 1000;
const STRAY_YARDS = 120;
const CORPSE_MS = { beast: 300_000, demon: 15_000 };
const PET_NUMBERS = 2 ** 24;

export const beastOf = ({ pets }: Player): StoredPet | undefined => pets.find(({ isBeast }) => isBeast);

/** A new pet of a character's, with what its kind knows from the start. `level` is given for a beast. */
export function adopt(owner: Player, template: Template, spell: number, level?: number): StoredPet {
  const { atlas, random } = owner.world;
  const kind = atlas.find('petKinds', template.id);
  const family = atlas.find('petFamilies', template.family ?? 0);
  const isBeast = level !== undefined;
  const madeUp = kind?.nameParts?.map((parts) => pick(random, parts) ?? '').join('');
  const stored: StoredPet = {
    number: owner.world.nextId() % PET_NUMBERS,
    entry: template.id,
    isBeast,
    name: madeUp || family?.name || template.name,
    spell,
    level: level ?? owner.level,
    experience: 0,
    health: Number.MAX_SAFE_INTEGER,
    mana: 0,
    happiness: isBeast ? HAPPINESS_STEP / 2 : 0,
    loyalty: 1,
    loyaltyPoints: FIRST_LOYALTY_POINTS,
    trainingPoints: 0,
    stance: PetStance.defensive,
    spells: [],
  };
  for (const given of kind?.spells?.flatMap((id) => atlas.find('spells', id) ?? []) ?? []) {
    const known = atlas.find('spells', petLessonOf(given) ?? given.id);
    if (!known) continue;
    const lesson = known === given ? undefined : given.id;
    const isPassive = hasAttribute(known, SpellAttribute.passive);
    if (lesson && isPassive) learn(owner, lesson);
    stored.spells.push({ id: known.id, isAutomatic: false, lesson: isPassive ? undefined : lesson });
    if (isBeast)
      stored.trainingPoints -= trainingCost(
        atlas,
        { family, level: stored.level, spells: [], trainingPoints: 0 },
        known,
      );
  }
  owner.pets.push(stored);
  return stored;
}

function dress(pet: Pet): void {
  const { owner, stored } = pet;
  const { isBeast } = stored;
  pet.setGuid(UnitField.summonedBy, owner.guid);
  pet.setGuid(UnitField.createdBy, owner.guid);
  pet.set(UnitField.createdBySpell, stored.spell);
  pet.set(UnitField.petNumber, stored.number);
  pet.set(UnitField.factionTemplate, owner.get(UnitField.factionTemplate));
  pet.set(UnitField.npcFlags, 0);
  pet.set(
    UnitField.flags,
    UnitFlag.playerControlled | (isBeast ? PetFlag.mayBeRenamed | PetFlag.mayBeAbandoned : 0),
  );
  if (!isBeast) return;
  for (const [index, byte] of [0, ClassId.warrior, NO_GENDER, PowerType.focus].entries())
    pet.setPacked(UnitField.bytes0, index, byte);
  pet.set(UnitField.maxPower + PowerType.focus, MAX_FOCUS);
  pet.set(UnitField.maxPower + PowerType.happiness, MAX_HAPPINESS);
  pet.setPower(PowerType.focus, MAX_FOCUS);
  pet.setPower(PowerType.happiness, stored.happiness);
}

/** Puts a living pet in the world, as it was when last out unless it comes `fresh`. */
export function bringOut(owner: Player, stored: StoredPet, fresh = false, at?: Pose): Pet | undefined {
  const { world, map, facing } = owner;
  const template = world.atlas.find('creatures', stored.entry);
  if (!template) return undefined;
  stored.level = stored.isBeast ? Math.min(stored.level, owner.level) : owner.level;
  const pet = new Pet(owner, template, stored, at ?? { ...spotBeside(owner), map, facing });
  dress(pet);
  renewPassives(pet);
  restorePet(pet);
  if (!fresh) {
    pet.health = Math.min(stored.health, pet.maxHealth);
    pet.setPower(PowerType.mana, stored.mana);
  }
  owner.pet = pet;
  world.creatures.set(pet.guid, pet);
  reveal(pet);
  owner.setGuid(UnitField.summon, pet.guid);
  sendBar(pet);
  bindAuras(pet);
  heed(pet);
  owner.record({ kind: 'petCame', entry: stored.entry });
  return pet;
}

const partFrom = (pet: Pet): void => removeAuras(pet.owner, ({ caster }) => caster === pet);

/** Takes a character's pet out of the world, if one is there. The character keeps it. */
export function putAway(owner: Player): void {
  const { pet } = owner;
  if (!pet) return;
  pet.remember();
  owner.pet = undefined;
  partFrom(pet);
  withdraw(pet);
  owner.world.creatures.delete(pet.guid);
  owner.setGuid(UnitField.summon, 0);
  owner.send('SMSG_PET_SPELLS', { pet: 0, bar: undefined });
}

export function loseForGood({ owner, stored }: Pet): void {
  putAway(owner);
  owner.pets.splice(owner.pets.indexOf(stored), 1);
  owner.record({ kind: 'petLost', entry: stored.entry });
}

/** A demon that goes through no fault of its own gives back what summoned it. */
function refund(owner: Player): void {
  const { pet, world } = owner;
  const reagents = pet?.alive ? world.atlas.find('spells', pet.stored.spell)?.reagents : undefined;
  putAway(owner);
  for (const { id, count } of reagents ?? []) {
    const item = world.atlas.find('items', id);
    if (item) store(owner, item, count, 'given');
  }
}

function lieDead(pet: Pet): void {
  const { owner, stored } = pet;
  halt(pet);
  pet.quarry = undefined;
  pet.addPower(PowerType.happiness, -HAPPINESS_STEP);
  pet.setFlag(UnitField.flags, UnitFlag.stunned, true);
  partFrom(pet);
  owner.record({ kind: 'petDied', entry: stored.entry });
  thinkIn(pet, stored.isBeast ? CORPSE_MS.beast : CORPSE_MS.demon, () => putAway(owner));
}

/** When pets come and go by themselves. */
export const keeping: Rules = {
  events: {
    departing(player) {
      if (player.pet?.alive) player.awaitedPet = player.pet.stored;
      putAway(player);
    },
    arrived({ pet }) {
      if (pet) sendBar(pet);
    },
    pulse(player) {
      const { pet, awaitedPet } = player;
      if (pet && pet.yardsTo(player) > STRAY_YARDS) refund(player);
      if (!awaitedPet || player.destination || player.flight) return;
      player.awaitedPet = undefined;
      if (player.alive && !player.pet) bringOut(player, awaitedPet);
    },
    died(unit) {
      if (unit instanceof Pet) lieDead(unit);
      else if (unit instanceof Player) refund(unit);
    },
    aurasChanged(unit) {
      if (unit instanceof Pet) refreshPet(unit);
    },
    spellsChanged({ pet }) {
      if (!pet?.alive) return;
      renewPassives(pet);
      bindAuras(pet);
    },
  },
};
