import { happinessPerBite, isInDiet } from '../../../src/atlas/content.ts';
import { isNewTo, lessonRefusal, petLessonOf, trainingCost } from '../../../src/atlas/pets.ts';
import { Aura, Effect } from '../../../src/atlas/spells.ts';
import { PowerType } from '../../../src/protocol/constants/objects.ts';
import type { CastRefusal } from '../books/deeds.ts';
import { attributesOf } from '../characters/attributes.ts';
import { shareOf } from '../characters/experience.ts';
import { consume } from '../characters/inventory.ts';
import { Creature } from '../entities/creature.ts';
import { earnersOf } from '../groups/earners.ts';
import { PULSE_MS, type Rules } from '../rules.ts';
import type { Intent } from '../spells/cast.ts';
import { trigger } from '../spells/launching.ts';
import { hasEffect } from '../spells/traits.ts';
import { loseForGood } from './keeping.ts';
import type { Pet } from './pet.ts';
import { sendBar } from './pet-bar.ts';
import { experienceToNext, moodOf, refreshPet, renewPassives, restorePet } from './pet-stats.ts';
import { livingPetOf, reachRefusal } from './summoning.ts';

// vMaNGOS's periods and amounts.
const EVERY_MS = { recovery: 5000, focus: 4000, happiness: 7500, loyalty: 12_000 };
const FOCUS_PER_TICK = 25;
const AFTER_SPENDING_MS = 5000;
/** By loyalty level from 1: the points that it begins with, and those that lead to the next. */
const LOYALTY_POINTS = [
  [2000, 5500],
  [4500, 11_500],
  [7000, 17_000],
  [10_000, 23_500],
  [13_500, 31_000],
  [17_500, 39_500],
];
const LOYALTY_BY_MOOD = [-20, 10, 20];

/** A beast recovers as a warrior does, and a demon as a mage. */
function recover(pet: Pet): void {
  const { spirit, intellect } = attributesOf(pet);
  const health = pet.stored.isBeast ? Math.max(0, 1.26 * spirit - 22.6) : 0.11 * spirit + 1;
  if (!pet.inCombat) pet.health += 4 * Math.floor(health);
  if (pet.world.nowMs - pet.spentManaAtMs >= AFTER_SPENDING_MS)
    pet.addPower(PowerType.mana, Math.round(2.5 * (spirit / 4 + 12.5) + 0.6 * Math.sqrt(intellect)));
}

/** Each level of loyalty is worth a training point for each of its own. Below the first, it runs away. */
function changeLoyalty(pet: Pet, points: number): void {
  const { stored } = pet;
  const most = LOYALTY_POINTS[stored.loyalty - 1][1];
  const total = stored.loyaltyPoints + points;
  const step = total < 0 ? -1 : Number(total > most);
  if (stored.loyalty + step === 0) {
    pet.owner.send('SMSG_PET_BROKEN', {});
    loseForGood(pet);
  } else if (step === 0) stored.loyaltyPoints = total;
  else if (stored.loyalty + step <= LOYALTY_POINTS.length) {
    stored.loyalty += step;
    stored.loyaltyPoints = LOYALTY_POINTS[stored.loyalty - 1][0];
    stored.trainingPoints += step * stored.level;
    refreshPet(pet);
  }
}

function setLevel(pet: Pet, level: number): void {
  pet.stored.level = level;
  pet.stored.trainingPoints += pet.stored.loyalty - 1;
  renewPassives(pet);
  restorePet(pet);
}

/** A beast learns nothing while it is as high in level as its hunter. */
function gainExperience(pet: Pet, points: number): void {
  const { stored, owner } = pet;
  if (points === 0 || stored.level >= owner.level) return;
  stored.experience += points;
  while (stored.level < owner.level && stored.experience >= experienceToNext(pet)) {
    stored.experience -= experienceToNext(pet);
    setLevel(pet, stored.level + 1);
  }
  if (stored.level === owner.level) stored.experience = 0;
  refreshPet(pet);
  changeLoyalty(pet, Math.floor((100 - stored.level) / 10) + LOYALTY_POINTS.length - stored.loyalty);
}

function passTime(pet: Pet): void {
  const { stored, owner } = pet;
  pet.pulses++;
  const isDue = (periodMs: number): boolean => pet.pulses % (periodMs / PULSE_MS) === 0;
  if (isDue(EVERY_MS.recovery)) recover(pet);
  if (!stored.isBeast) {
    if (stored.level !== owner.level) setLevel(pet, owner.level);
    return;
  }
  if (isDue(EVERY_MS.focus)) {
    const bonus = pet.auraTotal(Aura.powerRegenerationPercent, (misc) => misc === PowerType.focus);
    pet.addPower(PowerType.focus, Math.floor(FOCUS_PER_TICK * (1 + bonus / 100)));
  }
  if (isDue(EVERY_MS.happiness)) {
    pet.addPower(PowerType.happiness, -Math.floor((140 >> stored.loyalty) * 125 * (pet.inCombat ? 1.5 : 1)));
    refreshPet(pet);
  }
  if (isDue(EVERY_MS.loyalty)) changeLoyalty(pet, LOYALTY_BY_MOOD[moodOf(pet)]);
}

function feedingRefusal({ caster, spell, onItem }: Intent): CastRefusal | undefined {
  if (!hasEffect(spell, Effect.feedPet)) return undefined;
  const pet = livingPetOf(caster);
  if (!onItem) return 'badTarget';
  if (!pet) return 'noPet';
  if (!isInDiet(pet.family, onItem.template)) return 'wrongPetFood';
  if (happinessPerBite(pet.level, onItem.template) === 0) return 'foodTooLow';
  return pet.inCombat ? 'inCombat' : reachRefusal(caster, pet, spell);
}

function teachingRefusal({ caster, spell: lesson }: Intent): CastRefusal | undefined {
  const taught = petLessonOf(lesson);
  if (taught === undefined) return undefined;
  const { atlas } = caster.world;
  const [pet, spell] = [livingPetOf(caster), atlas.find('spells', taught)];
  if (!pet) return 'noPet';
  return spell ? lessonRefusal(atlas, pet.pupil, lesson, spell) : 'notKnown';
}

/** A higher rank takes the place of a lower one, and is cast by itself if that was. */
function teach(pet: Pet, id: number): void {
  const { stored, pupil } = pet;
  const { atlas } = pet.world;
  const spell = atlas.find('spells', id);
  if (!spell || !isNewTo(atlas, pupil, spell)) return;
  stored.trainingPoints -= trainingCost(atlas, pupil, spell);
  const earlier = stored.spells.find(
    (known) => atlas.find('spells', known.id)?.firstRank === spell.firstRank,
  );
  stored.spells = [
    ...stored.spells.filter((known) => known !== earlier),
    { id, isAutomatic: !!earlier?.isAutomatic },
  ];
  renewPassives(pet);
  sendBar(pet);
  pet.owner.record({ kind: 'petLearnt', spell: id });
}

/** How a pet recovers, eats, grows and learns. */
export const rearing: Rules = {
  spells: {
    checks: [feedingRefusal, teachingRefusal],
    effects: {
      [Effect.feedPet]({ caster, intent }, _points, { triggerSpell }) {
        const [pet, food] = [livingPetOf(caster), intent?.onItem];
        if (!pet || !food) return;
        pet.owner.record({ kind: 'fedPet', item: food.template.id });
        consume(pet.owner, food, 1);
        trigger(caster, triggerSpell, pet, { points: [happinessPerBite(pet.level, food.template)] });
      },
      [Effect.learnPetSpell]({ caster }, _points, { triggerSpell }) {
        const pet = livingPetOf(caster);
        if (pet) teach(pet, triggerSpell);
      },
    },
  },
  events: {
    pulse({ pet }) {
      if (pet?.alive) passTime(pet);
    },
    died(victim) {
      if (!(victim instanceof Creature)) return;
      const earners = earnersOf(victim);
      for (const { pet } of earners) {
        const points = pet?.alive && pet.stored.isBeast ? shareOf(victim, pet.owner, earners, pet.level) : 0;
        if (pet && points > 0) gainExperience(pet, points);
      }
    },
  },
};
