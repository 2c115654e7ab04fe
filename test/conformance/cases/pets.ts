import { expect } from 'vitest';
import { demonDamage, isInDiet, TAMED_BEAST } from '../../../src/atlas/content.ts';
import { petLessonOf } from '../../../src/atlas/pets.ts';
import { Effect } from '../../../src/atlas/spells.ts';
import { startCast } from '../../../src/client/actions.ts';
import { carriedSlots, countOf } from '../../../src/client/inventory.ts';
import { petGuidOf, petOf, recallPet, sendPet, setAutocast } from '../../../src/client/pet.ts';
import { isInCombat, yardsTo } from '../../../src/client/units.ts';
import { callsBeast } from '../../../src/decision/pet-care.ts';
import { isTaunt } from '../../../src/decision/pet-needs.ts';
import { isTaming } from '../../../src/decision/taming.ts';
import { floatFromBits } from '../../../src/protocol/codec/float-bits.ts';
import { PowerType } from '../../../src/protocol/constants/objects.ts';
import {
  HAPPINESS_STEP,
  PetButton,
  PetCommand,
  PetStance,
  petButton,
  trainingPointsIn,
} from '../../../src/protocol/constants/pets.ts';
import { CastFailure } from '../../../src/protocol/constants/spells.ts';
import { guidKind } from '../../../src/protocol/guid.ts';
import { ObjectField, UnitField } from '../../../src/protocol/update-fields.ts';
import { expectBetween, expectNear, expectTook } from '../suite/figures.ts';
import { effectOf } from '../suite/spell-kinds.ts';

const HAPPINESS = UnitField.power + PowerType.happiness;
const withEffect = (scout, className, kind, test = (_spell) => true) =>
  scout.spell(className, `has effect ${kind}`, (spell) => effectOf(spell, kind) && test(spell));

const arrivalOf = ({ until }, { view }, former = undefined) =>
  until(
    'a pet',
    () => view.petBar?.pet === petOf(view)?.guid && petOf(view) !== former && petOf(view),
    25_000,
  );

/** A hunter beside a beast that it has just tamed. The scout is asked before anything is awaited. */
async function hunterWithBeast(scene, spells = []) {
  const { scout, join, meet, cast } = scene;
  const taming = scout.spell('hunter', 'tames', isTaming);
  const quarry = scout.quarry({ what: 'beast', test: ({ tameable }) => tameable, yards: 12 });
  const hunter = await join('hunter', { level: 12, spells: [taming, ...spells], at: quarry.at(12) });
  const beast = await meet(hunter, quarry);
  const tape = await cast(hunter, taming, beast);
  return { hunter, beast, quarry, tape, taming, pet: await arrivalOf(scene, hunter) };
}

async function warlockWith(scene, summoning, at = undefined) {
  const warlock = await scene.join('warlock', { level: 12, spells: [summoning], at });
  for (const { id, count } of summoning.reagents ?? []) {
    await scene.director.give(warlock, id, count);
    await scene.until('the reagent', () => countOf(warlock.view, id) === count);
  }
  startCast(warlock.client, { spell: summoning.id, target: warlock.guid });
  return { warlock, pet: await arrivalOf(scene, warlock) };
}

export const pets = {
  async 'a tamed beast takes the place of the wild one, with a bar and the figures of its level'(scene) {
    const { hunter, beast, quarry, tape, taming, pet } = await hunterWithBeast(scene);
    const { bar, atMs } = await tape.first('SMSG_PET_SPELLS', { pet: pet.guid });
    expectTook(atMs - (await tape.first('MSG_CHANNEL_START')).atMs, taming.durationMs, 'the taming');
    await scene.until('the wild one to go', () => !hunter.view.units.get(beast.guid)?.health);
    await scene.until('its level', () => pet.level === beast.level);
    expect(guidKind(pet.guid)).toBe('pet');
    expect(bar).toMatchObject({ stance: PetStance.defensive, command: PetCommand.follow });
    expect([bar.buttons[0], bar.buttons[9]]).toEqual([
      petButton(PetButton.command, PetCommand.attack),
      petButton(PetButton.stance, PetStance.passive),
    ]);
    const { fields } = pet;
    expect(fields[ObjectField.entry]).toBe(quarry.template.id);
    expect(pet.factionTemplate).toBe(hunter.self.factionTemplate);
    expect(fields[UnitField.bytes0] >>> 24).toBe(PowerType.focus);
    expect(fields[UnitField.maxPower + PowerType.focus]).toBe(100);
    expectBetween(fields[HAPPINESS], [HAPPINESS_STEP / 2 - 20_000, HAPPINESS_STEP / 2], 'its happiness');
    expect(trainingPointsIn(fields[UnitField.trainingPoints])).toBeLessThanOrEqual(0);
    expect(fields[UnitField.petNextLevelExperience]).toBe(
      Math.floor(scene.atlas.table('realm').experienceToNext[pet.level - 1] / 4),
    );
    const { health } = scene.atlas.find('petKinds', TAMED_BEAST).levels[pet.level - 1];
    expectNear(pet.maxHealth, health, 0.1 * health, 'its health');
  },

  async 'food of its diet cheers a beast, and other food is refused'(scene) {
    const { scout, director, until, atlas } = scene;
    const feeding = withEffect(scout, 'hunter', Effect.feedPet);
    const { hunter, quarry, pet } = await hunterWithBeast(scene, [feeding]);
    const family = atlas.find('petFamilies', quarry.template.family);
    await until('peace', () => !isInCombat(hunter.self) && yardsTo(hunter.client, pet) < 7, 20_000);
    const offer = async (test) => {
      const { id } = atlas.table('items').find((item) => item.use && item.stackSize > 1 && test(item));
      const before = countOf(hunter.view, id);
      await director.give(hunter, id, 1);
      await until('the food', () => countOf(hunter.view, id) > before);
      const tape = hunter.listen();
      const onItem = carriedSlots(hunter.view).find(({ item }) => item?.entry === id).guid;
      startCast(hunter.client, { spell: feeding.id, target: hunter.guid, onItem });
      const { reason } = await tape.first('SMSG_CAST_RESULT', { spell: feeding.id });
      return { tape, reason, isEaten: () => countOf(hunter.view, id) === before };
    };
    expect((await offer((item) => !isInDiet(family, item))).reason).toBe(CastFailure.wrongPetFood);
    const before = pet.fields[HAPPINESS];
    const { tape, reason, isEaten } = await offer((item) => isInDiet(family, item));
    expect(reason).toBeUndefined();
    await until('the food to go', isEaten);
    await tape.several(10, 'SMSG_PERIODICAURALOG', { target: pet.guid }, 25_000);
    await scene.wait(500);
    expectNear(pet.fields[HAPPINESS] - before, 350_000 - 3 * 8750, 10_000, 'the happiness gained');
  },

  async 'a beast is dismissed and called, and a dead one is revived with a share of its health'(scene) {
    const { scout, director, until, cast } = scene;
    const call = scout.spell('hunter', 'calls', callsBeast);
    const [dismissal, revival] = [Effect.dismissPet, Effect.revivePet].map((kind) =>
      withEffect(scout, 'hunter', kind),
    );
    const { hunter, pet } = await hunterWithBeast(scene, [call, dismissal, revival]);
    await until('it to come near', () => yardsTo(hunter.client, pet) < 7);
    const tape = hunter.listen();
    startCast(hunter.client, { spell: dismissal.id, target: hunter.guid });
    await tape.first('SMSG_PET_SPELLS', { pet: 0 }, 10_000);
    await until('it to go', () => petGuidOf(hunter.view) === 0);
    await cast(hunter, call);
    const called = await arrivalOf(scene, hunter);
    expect(called.fields[UnitField.petNumber]).toBe(pet.fields[UnitField.petNumber]);
    await director.kill({ guid: called.guid, name: called.guid });
    await until('it to die', () => called.health === 0);
    expect(petGuidOf(hunter.view)).toBe(called.guid);
    await scene.wait(revival.globalCooldownMs);
    await until('the mana', () => hunter.self.mana >= hunter.view.fields[UnitField.baseMana], 60_000);
    startCast(hunter.client, { spell: revival.id, target: hunter.guid });
    const revived = await arrivalOf(scene, hunter);
    expectBetween(revived.health / revived.maxHealth, [0.1, 0.45], 'its share of health');
  },

  async 'a beast learns a taunt, and uses it by itself on the enemy that it is sent at'(scene) {
    const { scout, atlas, until, cast } = scene;
    const teachesTaunt = (spell) => petLessonOf(spell) && isTaunt(atlas.find('spells', petLessonOf(spell)));
    const lesson = scout.row('spells', 'first taunt', (spell) => spell.level === 1 && teachesTaunt(spell));
    const prey = scout.quarry({ yards: 12 });
    const { hunter, pet } = await hunterWithBeast(scene, [lesson]);
    const taunt = petLessonOf(lesson);
    await until('it to come near', () => yardsTo(hunter.client, pet) < 7);
    await cast(hunter, lesson);
    await until('the lesson', () => hunter.view.petBar.spells.has(taunt));
    setAutocast(hunter.client, taunt, true);
    await scene.wait(500);
    await scene.put(hunter, prey.at(12));
    await until(
      'it to follow',
      () => petOf(hunter.view) && yardsTo(hunter.client, petOf(hunter.view)) < 7,
      40_000,
    );
    const enemy = await scene.meet(hunter, prey);
    const tape = hunter.listen();
    sendPet(hunter.client, enemy.guid);
    await tape.first('SMSG_SPELL_GO', { caster: petOf(hunter.view).guid, spell: taunt }, 15_000);
    await until('the enemy to turn on it', () => enemy.target === petOf(hunter.view).guid);
    expect(hunter.view.attackers.has(enemy.guid)).toBe(true);
  },

  async 'a demon costs its reagent, has its owner’s level, and puts the owner in its fight'(scene) {
    const { scout, atlas, until } = scene;
    const summoning = withEffect(scout, 'warlock', Effect.summonPet, ({ reagents }) => reagents);
    const prey = scout.quarry({ yards: 20, test: ({ level }) => level[0] >= 4 });
    const { warlock, pet } = await warlockWith(scene, summoning, prey.at(20));
    const template = atlas.find('creatures', effectOf(summoning, Effect.summonPet).misc);
    const kind = atlas.find('petKinds', template.id);
    expect(countOf(warlock.view, summoning.reagents[0].id)).toBe(0);
    expect(pet).toMatchObject({
      level: 12,
      maxHealth: kind.levels[11].health,
      maxMana: kind.levels[11].mana,
    });
    expect(pet.fields[UnitField.createdBySpell]).toBe(summoning.id);
    expect(warlock.view.petBar.spells.has(kind.spells[0])).toBe(true);
    const [weakest] = demonDamage(template, 12);
    // CMaNGOS adds attack power.
    expectBetween(
      floatFromBits(pet.fields[UnitField.minDamage]),
      [0.95 * weakest, 1.4 * weakest],
      'its damage',
    );
    const petNumber = pet.fields[UnitField.petNumber];
    const { name } = await warlock.ask(
      'CMSG_PET_NAME_QUERY',
      { petNumber, pet: pet.guid },
      'SMSG_PET_NAME_QUERY_RESPONSE',
    );
    expect(name).toMatch(new RegExp(`^(${kind.nameParts[0].join('|')})(${kind.nameParts[1].join('|')})$`));
    const enemy = await scene.meet(warlock, prey);
    sendPet(warlock.client, enemy.guid);
    await until('its owner to be in combat', () => isInCombat(warlock.self), 15_000);
    recallPet(warlock.client);
    await until('it to come back', () => yardsTo(warlock.client, pet) < 8);
  },

  async 'a demon with a bolt kills from afar'(scene) {
    const { scout, atlas, until } = scene;
    const summoning = withEffect(scout, 'warlock', Effect.summonPet);
    const prey = scout.quarry({ yards: 20, test: ({ level }) => level[0] >= 2 });
    const { warlock, pet } = await warlockWith(scene, summoning, prey.at(20));
    const [bolt] = atlas.find('petKinds', pet.fields[ObjectField.entry]).spells;
    const enemy = await scene.meet(warlock, prey);
    const tape = warlock.listen();
    setAutocast(warlock.client, bolt, true);
    sendPet(warlock.client, enemy.guid);
    await tape.first('SMSG_SPELL_GO', { caster: pet.guid, spell: bolt }, 10_000);
    expect(yardsTo(warlock.client, pet)).toBeLessThan(8);
    await until('the kill', () => enemy.health === 0, 60_000);
  },

  async 'a demon comes back with its owner’s next login, and goes with its death'(scene) {
    const { warlock, pet } = await warlockWith(scene, withEffect(scene.scout, 'warlock', Effect.summonPet));
    await warlock.logOut();
    await warlock.connect();
    await warlock.logIn();
    const again = await arrivalOf(scene, warlock, pet);
    expect(again.fields[UnitField.petNumber]).toBe(pet.fields[UnitField.petNumber]);
    await scene.director.kill(warlock);
    await scene.until('it to go', () => petGuidOf(warlock.view) === 0 && !warlock.view.petBar);
  },
};
