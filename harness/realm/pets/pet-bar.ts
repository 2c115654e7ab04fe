import { hasAttribute, SpellAttribute } from '../../../src/atlas/spells.ts';
import { PetButton, PetCommand, PetStance, petButton } from '../../../src/protocol/constants/pets.ts';
import type { Pet } from './pet.ts';
import { passivesOf } from './pet-stats.ts';

const SPELL_BUTTONS = 4;
const DISABLED = 0x8;
/** vMaNGOS counts the cooldowns in two bytes. */
const NO_COOLDOWNS = new Uint8Array(2);

const COMMANDS = [PetCommand.attack, PetCommand.follow, PetCommand.stay];
const STANCES = [PetStance.aggressive, PetStance.defensive, PetStance.passive];

export const modeOf = (pet: Pet): { stance: number; command: number; flags: number } => ({
  stance: pet.stored.stance,
  command: pet.command,
  flags: pet.isIdled ? DISABLED : 0,
});

/** Tells the owner what its pet knows, and how it is set. */
export function sendBar(pet: Pet): void {
  const { atlas } = pet.world;
  const active = pet.stored.spells.flatMap(({ id, isAutomatic }) => {
    const spell = atlas.find('spells', id);
    if (!spell || hasAttribute(spell, SpellAttribute.passive)) return [];
    return petButton(isAutomatic ? PetButton.automatic : PetButton.manual, id);
  });
  pet.owner.send('SMSG_PET_SPELLS', {
    pet: pet.guid,
    bar: {
      durationMs: 0,
      ...modeOf(pet),
      buttons: [
        ...COMMANDS.map((command) => petButton(PetButton.command, command)),
        ...Array.from({ length: SPELL_BUTTONS }, (_, i) => active[i] ?? petButton(PetButton.manual, 0)),
        ...STANCES.map((stance) => petButton(PetButton.stance, stance)),
      ],
      spells: [...active, ...passivesOf(pet).map((id) => petButton(PetButton.passive, id))],
      cooldowns: NO_COOLDOWNS,
    },
  });
}
