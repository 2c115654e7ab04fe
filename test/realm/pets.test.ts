import { expect, test } from 'vitest';
import { creatureId } from '../../harness/world/content/creature-ids.ts';
import { ClassId } from '../../src/atlas/classes.ts';
import { distance } from '../../src/atlas/space.ts';
import { PowerType } from '../../src/protocol/constants/objects.ts';
import { PetButton, PetCommand, PetStance, petButton } from '../../src/protocol/constants/pets.ts';
import { UnitField } from '../../src/protocol/update-fields.ts';
import { Beast, openArena } from './arena.ts';

const Spell = {
  tame: 1515,
  mend: 136,
  enduranceTraining: 19_587,
  bestialWrath: 19_574,
  voidwalker: 697,
  soulLink: 19_028,
  sacrifice: 18_788,
  sacrificedVoidwalker: 18_790,
  masterDemonologist: 23_785,
  mastersVoidwalker: 23_760,
};
const SHARD = 6265;
const DWARF = 3;

async function keeper(className, race, callPet, options = {}) {
  const arena = await openArena({ startLevel: 40, ...options });
  const client = arena.connect('Alda').authenticate();
  client.create('Alda', ClassId[className], race);
  const alda = client.logIn();
  callPet(arena, alda);
  arena.runUntil(() => arena.book().pet, 25_000);
  arena.run(2000);
  const pet = arena.stage.petOf('Alda');
  const press = (kind, action, target = 0) =>
    alda.ask('CMSG_PET_ACTION', { pet, button: petButton(kind, action), target });
  const use = (spell) => {
    arena.stage.teach('Alda', spell);
    arena.stage.setPower('Alda', 1);
    alda.cast(spell);
    arena.run(2000);
  };
  return { arena, alda, pet, press, use };
}

const hunter = (options = {}) =>
  keeper(
    'hunter',
    DWARF,
    (arena, alda) => alda.cast(Spell.tame, arena.spawn(creatureId('grazer', 5), arena.ahead(alda, 3))),
    options,
  );

const warlock = () =>
  keeper('warlock', 1, (arena, alda) => {
    arena.stage.give('Alda', SHARD);
    alda.cast(Spell.voidwalker);
  });

const aurasOf = (client, guid = client.guid) =>
  Array.from({ length: 48 }, (_, slot) => client.field(UnitField.auras + slot, guid));

test('a passive pet stays where it is told, fights only when sent, and its kill alone earns nothing', async () => {
  const { arena, alda, pet, press } = await warlock();
  press(PetButton.stance, PetStance.passive);
  press(PetButton.command, PetCommand.stay);
  const post = arena.stage.placeOf(pet);
  alda.runTo(arena.ahead(alda, 15));
  const foe = arena.spawn(Beast.prey, arena.ahead(alda, 3));
  arena.stage.setOn(foe, 'Alda');
  arena.run(4000);
  expect([distance(post, arena.stage.placeOf(pet)), arena.stage.isAlive(foe)]).toEqual([0, true]);
  press(PetButton.command, PetCommand.attack, foe);
  arena.runUntil(() => !arena.stage.isAlive(foe), 10_000);
  expect(arena.book().kills).toBe(0);
  press(PetButton.command, PetCommand.follow);
  arena.run(4000);
  expect(distance(alda.position, arena.stage.placeOf(pet))).toBeLessThan(5);
});

test('a beast that is never fed runs away within twelve minutes', async () => {
  const { arena, alda } = await hunter();
  arena.run(9 * 60_000);
  expect(arena.book().pet).toMatchObject({ happiness: 0, loyalty: 1 });
  arena.run(2 * 60_000);
  expect([arena.book().pet, alda.all('SMSG_PET_BROKEN').length]).toEqual([undefined, 1]);
});

test('its hunter’s talents and spells reach a beast', async () => {
  const { arena, alda, pet, use } = await hunter();
  const before = alda.field(UnitField.maxHealth, pet);
  arena.stage.teach('Alda', Spell.enduranceTraining);
  arena.run(100);
  expect(alda.field(UnitField.maxHealth, pet) / before).toBeCloseTo(1.15, 1);
  use(Spell.bestialWrath);
  expect(aurasOf(alda, pet)).toContain(Spell.bestialWrath);
  arena.stage.setHealth(pet, 0.1);
  use(Spell.mend);
  expect(alda.last('SMSG_PERIODICAURALOG')).toMatchObject({ target: pet, spell: Spell.mend });
  alda.ask('CMSG_CANCEL_CHANNELLING', { spell: Spell.mend });
  arena.run(100);
  expect(aurasOf(alda, pet)).not.toContain(Spell.mend);
  expect(alda.field(UnitField.power + PowerType.focus, pet)).toBe(100);
});

test('a linked demon shares its owner’s wounds, and a sacrificed one leaves a boon in place of its auras', async () => {
  const { arena, alda, pet, press, use } = await warlock();
  arena.stage.teach('Alda', Spell.masterDemonologist);
  use(Spell.soulLink);
  expect(aurasOf(alda)).toContain(Spell.mastersVoidwalker);
  press(PetButton.stance, PetStance.passive);
  const foe = arena.spawn(creatureId('howler', 38), arena.ahead(alda, 3));
  arena.stage.setOn(foe, 'Alda');
  arena.run(10_000);
  expect(alda.field(UnitField.health, pet)).toBeLessThan(alda.field(UnitField.maxHealth, pet));
  use(Spell.sacrifice);
  expect(aurasOf(alda)).toContain(Spell.sacrificedVoidwalker);
  expect(aurasOf(alda)).not.toContain(Spell.mastersVoidwalker);
});

test('a beast is stored with its hunter, and is out again after a restart', async () => {
  const stored = new Map();
  const characters = {
    load: () => stored.values(),
    put: (one) => stored.set(one.id, structuredClone(one)),
    delete() {},
  };
  const { arena } = await hunter({ characters });
  const { number, entry, level, spells } = arena.book().pet;
  arena.realm.close();
  const again = await openArena({ characters });
  again.connect('Alda').authenticate().logIn();
  again.run(1000);
  expect(again.book().pet).toMatchObject({ number, entry, level, spells });
});
