import { Aura, Effect, EffectTarget, type Spell } from '../../../src/atlas/spells.ts';
import { TameFailure } from '../../../src/protocol/constants/pets.ts';
import type { CastRefusal } from '../books/deeds.ts';
import { despawn } from '../creatures/respawning.ts';
import { Creature } from '../entities/creature.ts';
import { Player } from '../entities/player.ts';
import { COMBAT_REACH_YARDS, type Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { removeAuras } from '../spells/auras.ts';
import type { Intent } from '../spells/cast.ts';
import { trigger } from '../spells/launching.ts';
import { hasEffect } from '../spells/traits.ts';
import { adopt, beastOf, bringOut, putAway } from './keeping.ts';
import type { Pet } from './pet.ts';

/** The servers know these by id: the channel, what its last tick casts, and what that casts in turn. */
const Taming = { channel: 1515, tick: 13_535, tame: 13_481 };
/** Marks what a sacrificed demon leaves behind. */
const SACRIFICE_SCRIPT = 2228;

const summonedBy = ({ effects }: Spell): number | undefined =>
  effects.find(({ kind }) => kind === Effect.summonPet)?.misc;

export const livingPetOf = (unit: Unit): Pet | undefined =>
  unit instanceof Player && unit.pet?.alive ? unit.pet : undefined;

function explain(player: Player, reason: keyof typeof TameFailure): CastRefusal {
  player.send('SMSG_PET_TAME_FAILURE', { reason: TameFailure[reason] });
  return 'unreported';
}

/** As on CMaNGOS. vMaNGOS lets a call for no beast succeed, and answers one for a dead beast with its corpse. */
function beastRefusal({ caster, spell }: Intent): CastRefusal | undefined {
  const revives = hasEffect(spell, Effect.revivePet);
  if (!(caster instanceof Player) || !(revives || summonedBy(spell) === 0)) return undefined;
  if (caster.pet?.alive) return 'alreadyHaveSummon';
  const beast = beastOf(caster);
  if (!beast) return 'noPet';
  const isDead = caster.pet !== undefined || beast.health === 0;
  return isDead === revives ? undefined : explain(caster, isDead ? 'dead' : 'notDead');
}

export function reachRefusal(caster: Unit, pet: Pet, { maxRangeYards }: Spell): CastRefusal | undefined {
  if (caster.yardsTo(pet) > maxRangeYards + 2 * COMBAT_REACH_YARDS) return 'outOfRange';
  return caster.hasLineOfSightTo(pet) ? undefined : 'lineOfSight';
}

function petTargetRefusal({ caster, spell }: Intent): CastRefusal | undefined {
  if (!spell.effects.some(({ targets }) => targets[0] === EffectTarget.pet)) return undefined;
  const pet = livingPetOf(caster);
  if (!pet) return 'noPet';
  if (spell.targetTypes && (spell.targetTypes & (1 << (pet.template.type - 1))) === 0) return 'badTarget';
  return reachRefusal(caster, pet, spell);
}

function tamingFailure(hunter: Player, beast: Creature): keyof typeof TameFailure | undefined {
  if (beast.owner) return 'alreadyOwned';
  if (beast.level > hunter.level) return 'tooHighLevel';
  if (!beast.template.tameable) return 'notTameable';
  return hunter.pet || beastOf(hunter) ? 'anotherSummonActive' : undefined;
}

export const summoning: Rules = {
  spells: {
    targets: {
      [EffectTarget.pet]: ({ caster }) => [livingPetOf(caster) ?? []].flat(),
      [EffectTarget.master]: ({ caster }) => (caster.owner ? [caster.owner] : []),
    },
    checks: [beastRefusal, petTargetRefusal],
    effects: {
      [Effect.summonPet]({ caster, spell }, _points, { misc: entry }) {
        if (!(caster instanceof Player)) return;
        const template = caster.world.atlas.find('creatures', entry);
        const known = entry === 0 ? beastOf(caster) : caster.pets.find((pet) => pet.entry === entry);
        const stored = known ?? (template && adopt(caster, template, spell.id));
        if (!stored) return;
        putAway(caster);
        removeAuras(caster, ({ parts }) =>
          parts.some(({ effect }) => effect.aura === Aura.classScript && effect.misc === SACRIFICE_SCRIPT),
        );
        bringOut(caster, stored, !stored.isBeast);
      },
      [Effect.revivePet]({ caster }, percent) {
        const beast = caster instanceof Player && !caster.pet?.alive && beastOf(caster);
        if (!beast) return;
        putAway(caster);
        const pet = bringOut(caster, beast, true);
        if (pet) pet.health = Math.max(1, Math.floor((pet.maxHealth * percent) / 100));
      },
      [Effect.dismissPet]({ caster }) {
        if (caster instanceof Player) putAway(caster);
      },
      [Effect.tame]({ caster, target, spell }) {
        if (!(caster instanceof Player && target instanceof Creature && target.alive)) return;
        const failure = tamingFailure(caster, target);
        if (failure) {
          explain(caster, failure);
          return;
        }
        despawn(target);
        caster.record({ kind: 'tamed', entry: target.template.id });
        bringOut(caster, adopt(caster, target.template, spell.id, target.level), true, target);
      },
    },
    scripts: {
      [Taming.channel]: {
        check: ({ caster, target }) =>
          target && target.level > caster.level ? 'targetLevelTooHigh' : undefined,
      },
      [Taming.tick]: {
        effects: {
          [Effect.dummy]({ caster }) {
            const beast = caster.cast?.intent.target;
            if (beast) trigger(caster, Taming.tame, beast);
          },
        },
      },
    },
  },
  events: {
    // The old demon goes as the summoning of the new one begins.
    castBegan({ caster, spell }) {
      if (caster instanceof Player && summonedBy(spell)) putAway(caster);
    },
  },
};
