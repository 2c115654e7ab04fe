import { happinessPerBite, isInDiet } from '../atlas/content.ts';
import { type Pupil, petLessonOf } from '../atlas/pets.ts';
import { Aura, Effect, type Spell } from '../atlas/spells.ts';
import type { Cast } from '../client/actions.ts';
import type { Client } from '../client/client.ts';
import { carriedSlots, countOf } from '../client/inventory.ts';
import { petField, petGuidOf, petOf, petSpells, setAutocast, setPetStance } from '../client/pet.ts';
import { bestRank } from '../client/spellbook.ts';
import { aurasOf, healthShare } from '../client/units.ts';
import { PowerType } from '../protocol/constants/objects.ts';
import { HAPPINESS_STEP, PetButton, PetStance } from '../protocol/constants/pets.ts';
import { UnitField } from '../protocol/update-fields.ts';
import { isAvoided, type Mind } from './memory.ts';
import type { Objective } from './objective.ts';
import { isTaunt, pupilOf, spellGainedFrom, suitsAutocast } from './pet-needs.ts';
import { needsRest } from './recovery.ts';
import { hasBeastsNear, isTaming, nextTaming } from './taming.ts';

/** The servers' mark on what a sacrificed demon leaves behind, which the next summoning ends. */
const SACRIFICE_SCRIPT = 2228;

const FIT_BEAST_HEALTH = 0.6;
const REST_FIRST_BELOW_HEALTH = 0.5;

const knownSpells = ({ view, atlas }: Client): Spell[] =>
  Array.from(view.spells, (id) => atlas.find('spells', id)).filter((spell) => spell !== undefined);

const hasEffect = (spell: Spell | undefined, effect: number): boolean =>
  spell?.effects.some(({ kind }) => kind === effect) ?? false;

const spellWith = (client: Client, effect: number): Spell | undefined =>
  knownSpells(client).find((spell) => hasEffect(spell, effect));

/** A spell that calls whichever beast the character has tamed, rather than a creature of its own. */
export const callsBeast = ({ effects }: Spell): boolean =>
  effects.some(({ kind, misc }) => kind === Effect.summonPet && misc === 0);

/** Whether holding enemies is another member's job. Until the party has said, it is taken to be. */
const hasTank = ({ client: { view }, memory: { party } }: Mind): boolean =>
  view.group !== undefined &&
  (party?.members.some(({ guid, role }) => role === 'tank' && guid !== view.self.guid) ?? true);

/** A pet that answered every blow by itself would run ahead of the tank, and in among others. */
const stanceFor = (mind: Mind): number =>
  mind.memory.party && (hasTank(mind) || mind.memory.party.plan) ? PetStance.passive : PetStance.defensive;

/** The spells whose automatic casting is set wrongly. */
function autocastsToChange(mind: Mind): { spell: number; on: boolean }[] {
  const { client } = mind;
  const { petBar } = client.view;
  const mayTaunt = !hasTank(mind);
  return petSpells(client).flatMap((spell) => {
    const on = suitsAutocast(spell) && (mayTaunt || !isTaunt(spell));
    return on === (petBar?.spells.get(spell.id) === PetButton.automatic) ? [] : { spell: spell.id, on };
  });
}

export const isPetBarOutOfOrder = (mind: Mind): boolean =>
  mind.client.view.petBar?.stance !== stanceFor(mind) || autocastsToChange(mind).length > 0;

export function arrangePetBar(mind: Mind): void {
  const { client } = mind;
  if (client.view.petBar?.stance !== stanceFor(mind)) setPetStance(client, stanceFor(mind));
  for (const { spell, on } of autocastsToChange(mind)) setAutocast(client, spell, on);
}

export const isPetEating = (client: Client): boolean => {
  const pet = petOf(client.view);
  const cheers = ({ effects }: Spell): boolean =>
    effects.some(({ aura, misc }) => aura === Aura.periodicEnergize && misc === PowerType.happiness);
  return pet !== undefined && aurasOf(client, pet).some(cheers);
};

/** Whether the next fight should wait for the pet: for its meal, or for a beast's wounds, which close quickly. */
export function mustWaitForPet(mind: Mind): boolean {
  const { client } = mind;
  const pet = petOf(client.view);
  const isWounded = pet?.maxMana === 0 && healthShare(pet) < FIT_BEAST_HEALTH;
  // A rest passes the time as well as waiting does.
  return (isWounded || isPetEating(client)) && !needsRest(mind);
}

const tend = (cast: Cast, teaches?: number): Objective => ({
  type: 'tendPet',
  subject: cast.spell,
  cast,
  teaches,
});

/** From the spellbook or the bags: a taunt before all else, and then the highest in level. */
function nextLesson(mind: Mind, pupil: Pupil): Objective | undefined {
  const { client, profile } = mind;
  const { view, atlas } = client;
  const target = view.self.guid;
  const casts: Cast[] = knownSpells(client)
    .filter(petLessonOf)
    .map(({ id }) => ({ spell: id, target }));
  for (const { guid, item: owned } of carriedSlots(view)) {
    const item = owned && atlas.find('items', owned.entry);
    if (item?.use && item.requiredLevel <= view.self.level)
      casts.push({ spell: item.use.spell, target, item: guid });
  }
  const worth = (spell: Spell): number => spell.level + (isTaunt(spell) ? 100 : 0);
  const [best] = casts
    .flatMap((cast) => {
      const gain = spellGainedFrom(client, pupil, cast.spell, profile.spells);
      return gain && !isAvoided(mind, 'tendPet', cast.spell) ? { cast, gain } : [];
    })
    .sort((a, b) => worth(b.gain) - worth(a.gain));
  return best && tend(best.cast, best.gain.id);
}

/** The food that does most good, and of that the cheapest. */
function nextMeal(mind: Mind, { family, level }: Pupil): Objective | undefined {
  const { client } = mind;
  const { view, atlas } = client;
  const isHappy = petField(view, UnitField.power + PowerType.happiness) >= 2 * HAPPINESS_STEP;
  const feed = family?.diet && !isHappy && !isPetEating(client) && spellWith(client, Effect.feedPet);
  if (!feed || isAvoided(mind, 'tendPet', feed.id)) return undefined;
  const [best] = carriedSlots(view)
    .flatMap(({ guid, item: owned }) => {
      const food = owned && atlas.find('items', owned.entry);
      const bite = food && isInDiet(family, food) ? happinessPerBite(level, food) : 0;
      return food && bite > 0 ? { guid, bite, copper: food.sellCopper } : [];
    })
    .sort((a, b) => b.bite - a.bite || a.copper - b.copper);
  return best && tend({ spell: feed.id, target: view.self.guid, onItem: best.guid });
}

function nextChore(mind: Mind): Objective | undefined {
  const { client } = mind;
  const { petBar } = client.view;
  const pupil = pupilOf(client);
  if (!pupil || !petBar) return undefined;
  if (isPetBarOutOfOrder(mind)) return { type: 'tendPet', subject: 0 };
  const mustWait = mustWaitForPet(mind) && !isAvoided(mind, 'tendPet', 0);
  return (
    nextLesson(mind, pupil) ??
    nextMeal(mind, pupil) ??
    (mustWait ? { type: 'tendPet', subject: 0 } : undefined)
  );
}

const calling = (mind: Mind, spell: Spell | undefined): Objective | undefined =>
  spell && !isAvoided(mind, 'callPet', spell.id) ? { type: 'callPet', subject: spell.id } : undefined;

/** Only calling tells whether an absent beast is alive, dead or never was. */
function fetchBeast(mind: Mind, call: Spell): Objective | undefined {
  const { client, memory } = mind;
  if (petOf(client.view)) return undefined;
  if (memory.absentPet === 'dead' || client.view.units.has(petGuidOf(client.view)))
    return calling(mind, spellWith(client, Effect.revivePet));
  return memory.absentPet === 'none' ? nextTaming(mind, knownSpells(client)) : calling(mind, call);
}

/** The favourite among those that the character has the reagents for, unless that or a better one is out. */
function summonDemon(mind: Mind, summons: Spell[]): Objective | undefined {
  const { client } = mind;
  const { view } = client;
  const isSacrifice = ({ effects }: Spell): boolean =>
    effects.some(({ aura, misc }) => aura === Aura.classScript && misc === SACRIFICE_SCRIPT);
  if (aurasOf(client, view.self).some(isSacrifice)) return undefined;
  // Beside a tank, the demon that costs nothing is worth more than one that holds enemies.
  const free = mind.memory.party && hasTank(mind) ? summons.filter(({ reagents }) => !reagents?.length) : [];
  for (const spell of [...free, ...summons]) {
    if (spell.id === petField(view, UnitField.createdBySpell)) return undefined;
    const isPaid = (spell.reagents ?? []).every(({ id, count }) => countOf(view, id) >= count);
    const objective = isPaid && calling(mind, spell);
    if (objective) return objective;
  }
  return undefined;
}

/** A hunter with no beast out, that has one to call or could tame one nearby. */
export function mayGetBeast(mind: Mind): boolean {
  const { client, profile, memory } = mind;
  const calls = profile.pets.flatMap((spell) => bestRank(client, spell) ?? []).some(callsBeast);
  if (!calls || petOf(client.view)) return false;
  return memory.absentPet !== 'none' || (knownSpells(client).some(isTaming) && hasBeastsNear(mind));
}

/** What the character's pet needs before the next fight, or what it takes to have one. */
export function nextPetCare(mind: Mind): Objective | undefined {
  const { client, profile } = mind;
  const summons = profile.pets.flatMap((spell) => bestRank(client, spell) ?? []);
  const isUnfit = client.mover.isSwimming || healthShare(client.view.self) < REST_FIRST_BELOW_HEALTH;
  if (summons.length === 0 || isUnfit) return undefined;
  const call = summons.find(callsBeast);
  return (call ? fetchBeast(mind, call) : summonDemon(mind, summons)) ?? nextChore(mind);
}
