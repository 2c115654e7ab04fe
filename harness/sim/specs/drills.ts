import type { RosterEntry } from '../../../actors/roster.ts';
import { profileOf } from '../../../profiles/catalog.ts';
import type { Atlas } from '../../../src/atlas/atlas.ts';
import { RaceId } from '../../../src/atlas/classes.ts';
import { type Place, stepFrom } from '../../../src/atlas/space.ts';
import { usualKit } from '../../../src/decision/upkeep/kit.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import { between, chance, pick, type Random } from '../../../src/runtime/random.ts';
import type { Navigation } from '../../../wasm/navigation.ts';
import { creatureId, KINDS, type Kind } from '../../world/content/creature-ids.ts';
import { creatureSpell, type Trick } from '../../world/content/creature-spells.ts';
import type { Simulation } from '../simulation.ts';

/** Long enough for attackers to arrive. */
const BEFORE_WOUND_SECONDS = 4;
const FIGHT_SECONDS = 14;
/** For the bot to see to itself afterwards. */
const RESPITE_SECONDS = 8;
/** For it to spend talents, and to tame or summon a pet. */
const SETTLING_SECONDS = 90;
/** Potions run out, and gear breaks. */
const ROUNDS_PER_KIT = 8;
const WAKE_SECONDS = 40;
const SHARES = [0.05, 0.11, 0.18, 0.28, 0.38, 0.55, 1, 1, 1];
const FOE_SHARES = [0.14, 0.22, 0.33, 1, 1, 1];
const PACK_SIZES = [1, 1, 1, 2, 2, 3, 4];
const PACK_YARDS = [4, 4, 12, 28];
const PREY_YARDS = 34;
/** Near enough to join a fight at the prey's place, and too far to be called by it. */
const NEIGHBOUR_YARDS = 17;
/** Runners, casters and elites bring out the most lines. */
const FOES: Kind[] = [...KINDS, 'raider', 'raider', 'raider', 'caster', 'caster', 'brute', 'brute', 'ghoul'];
const AILMENTS: Trick[] = ['venom', 'rot', 'curse', 'ache'];

interface Ground {
  simulation: Simulation;
  atlas: Atlas;
  navigation: Navigation;
  random: Random;
  level: number;
}

function spawn(
  { simulation, atlas, navigation }: Ground,
  entry: number,
  from: Place,
  facing: number,
  yards: number,
): Guid[] {
  const spot = navigation.nearestPoint(from.map, stepFrom(from, facing, yards), 10);
  return spot && atlas.find('creatures', entry)
    ? [simulation.realm.stage.spawn(entry, { map: from.map, ...spot })]
    : [];
}

function refit({ simulation, atlas, level }: Ground, entry: RosterEntry): void {
  const { stage } = simulation.realm;
  if (!stage.isAlive(entry.name)) stage.revive(entry.name);
  stage.giveKit(entry.name, usualKit(atlas, profileOf(entry), RaceId[entry.race], level));
}

/** A pack that attacks the bot or its pet, or else prey for it to open on. */
function meet(ground: Ground, name: string): Guid[] {
  const { simulation, random, level } = ground;
  const { stage } = simulation.realm;
  if (!stage.isAlive(name)) stage.revive(name);
  stage.setHealth(name, 1);
  stage.setPower(name, 1);
  const kind = pick(random, FOES);
  // An elite of its own level would only be run from.
  const foeLevel = Math.max(1, Math.round(level * (kind === 'brute' ? 0.7 : between(random, 0.75, 1.02))));
  const place = stage.placeOf(name);
  const facing = between(random, 0, 2 * Math.PI);
  if (chance(random, 0.25)) {
    const guard = chance(random, 0.5)
      ? spawn(
          ground,
          creatureId('howler', Math.max(1, level - 5)),
          place,
          facing,
          PREY_YARDS + NEIGHBOUR_YARDS,
        )
      : [];
    return [
      ...guard,
      ...spawn(ground, creatureId('grazer', Math.max(1, level - 1)), place, facing, PREY_YARDS),
    ];
  }
  const yards = pick(random, PACK_YARDS);
  const size = kind === 'brute' ? 1 : pick(random, PACK_SIZES);
  const foes = Array.from({ length: size }, () =>
    spawn(ground, creatureId(kind, foeLevel), place, facing, yards),
  ).flat();
  const victim = pick(random, [stage.petOf(name) ?? name, name]);
  for (const foe of foes) stage.setOn(foe, victim);
  return foes;
}

function wound({ simulation, random }: Ground, name: string, [foe]: Guid[]): void {
  const { stage } = simulation.realm;
  if (!stage.isAlive(name)) return;
  stage.setHealth(name, pick(random, SHARES));
  stage.setPower(name, pick(random, SHARES));
  const pet = stage.petOf(name);
  if (pet && stage.isAlive(pet)) stage.setHealth(pet, pick(random, SHARES));
  if (foe && stage.isAlive(foe)) stage.setHealth(foe, pick(random, FOE_SHARES));
}

function afflict({ simulation, random, level }: Ground, name: string): void {
  const { stage } = simulation.realm;
  if (!stage.isAlive(name) || chance(random, 0.5)) return;
  stage.setPower(name, 1);
  stage.applySpell(name, creatureSpell(pick(random, AILMENTS), Math.max(8, level >> 1)).id);
}

/** Lays one bot of each team dead beside each of the others in turn, for those that can to raise it. */
async function wakes({ simulation, atlas }: Ground, raisers: string[]): Promise<void> {
  const { stage } = simulation.realm;
  const factionOf = (bot: string): number => {
    const { race } = simulation.roster.find(({ name }) => name === bot) as RosterEntry;
    return atlas.find('races', RaceId[race])?.factionTemplate ?? 0;
  };
  for (const raiser of raisers) {
    const fallen = simulation.roster.find(
      ({ name }) => name !== raiser && atlas.attitude(factionOf(name), factionOf(raiser)) === 'friendly',
    )?.name;
    if (!fallen) continue;
    for (const name of [fallen, raiser]) if (!stage.isAlive(name)) stage.revive(name);
    stage.teleport(fallen, stage.placeOf(raiser));
    // The raiser sees to itself first.
    stage.setHealth(raiser, 1);
    await simulation.run(RESPITE_SECONDS);
    stage.kill(fallen);
    await simulation.run(WAKE_SECONDS, () => {
      if (stage.isAlive(raiser)) stage.setPower(raiser, 1);
      return stage.isAlive(fallen);
    });
  }
}

/**
 * Puts every bot, in a generated world with no creatures of its own, through one mishap after another, drawn from
 * the seed: packs, casters, elites, wounds and no mana. Plain grinding avoids these, and so leaves much of a profile
 * untried.
 */
export async function drill(
  ground: Ground,
  seconds: number,
  raisers: (name: string) => boolean,
): Promise<void> {
  const { simulation } = ground;
  const { stage } = simulation.realm;
  const { roster } = simulation;
  await simulation.run(SETTLING_SECONDS / 3);
  // A hunter needs a beast to tame.
  const beasts = roster.flatMap(({ name }) =>
    spawn(ground, creatureId('grazer', ground.level), stage.placeOf(name), 0, PREY_YARDS),
  );
  await simulation.run(SETTLING_SECONDS);
  for (const beast of beasts) if (stage.isAlive(beast)) stage.kill(beast);
  for (let round = 0; simulation.seconds < seconds; round++) {
    if (round % ROUNDS_PER_KIT === 0) for (const entry of roster) refit(ground, entry);
    const packs = roster.map(({ name }) => meet(ground, name));
    await simulation.run(BEFORE_WOUND_SECONDS);
    for (const [index, { name }] of roster.entries()) wound(ground, name, packs[index]);
    await simulation.run(FIGHT_SECONDS);
    for (const foe of packs.flat()) if (stage.isAlive(foe)) stage.kill(foe);
    for (const { name } of roster) afflict(ground, name);
    await simulation.run(RESPITE_SECONDS);
  }
  await wakes(ground, roster.map(({ name }) => name).filter(raisers));
}
