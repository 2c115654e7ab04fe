import type { Atlas } from '../../../src/atlas/atlas.ts';
import { RaceId } from '../../../src/atlas/classes.ts';
import { stepFrom } from '../../../src/atlas/space.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import { between, integerBetween, pick, type Random } from '../../../src/runtime/random.ts';
import type { Navigation } from '../../../wasm/navigation.ts';
import { creatureId, KINDS } from '../../world/content/creature-ids.ts';
import type { Simulation } from '../simulation.ts';

/** Long enough for attackers to arrive. */
const BEFORE_WOUND_SECONDS = 5;
const FIGHT_SECONDS = 20;
/** For the bot to see to itself afterwards, and to open a fight of its own. */
const RESPITE_SECONDS = 20;
const WAKE_SECONDS = 35;
const SHARES = [0.08, 0.18, 0.28, 0.38, 0.55, 1, 1];
const PACK_SIZES = [0, 1, 1, 2, 2, 3, 4];
const PACK_YARDS = [4, 12, 28];

export interface Ground {
  simulation: Simulation;
  atlas: Atlas;
  navigation: Navigation;
  random: Random;
  level: number;
}

function ambush({ simulation, atlas, navigation, random, level }: Ground, name: string): Guid[] {
  const { stage } = simulation.realm;
  if (!stage.isAlive(name)) stage.revive(name);
  stage.setHealth(name, 1);
  stage.setPower(name, 1);
  const foeLevel = Math.max(1, level + integerBetween(random, -4, 1));
  const entry = pick(
    random,
    KINDS.map((kind) => creatureId(kind, foeLevel)).filter((id) => atlas.find('creatures', id)),
  );
  const place = stage.placeOf(name);
  const spot = navigation.nearestPoint(
    place.map,
    stepFrom(place, between(random, 0, 2 * Math.PI), pick(random, PACK_YARDS)),
    10,
  );
  if (!spot) return [];
  const foes = Array.from({ length: pick(random, PACK_SIZES) }, () =>
    stage.spawn(entry, { ...place, ...spot }),
  );
  const victim = pick(random, [stage.petOf(name) ?? name, name]);
  for (const foe of foes) stage.setOn(foe, victim);
  return foes;
}

function wound({ simulation, random }: Ground, name: string): void {
  const { stage } = simulation.realm;
  if (!stage.isAlive(name)) return;
  stage.setHealth(name, pick(random, SHARES));
  stage.setPower(name, pick(random, SHARES));
  const pet = stage.petOf(name);
  if (pet && stage.isAlive(pet)) stage.setHealth(pet, pick(random, SHARES));
}

/** Lays one bot of each team dead beside each of the others in turn, for those that can to raise it. */
async function wakes({ simulation, atlas }: Ground, raisers: string[]): Promise<void> {
  const { stage } = simulation.realm;
  const factionOf = (bot: string): number => {
    const { race } = simulation.roster.find(({ name }) => name === bot) as Simulation['roster'][number];
    return atlas.find('races', RaceId[race])?.factionTemplate ?? 0;
  };
  for (const raiser of raisers) {
    const fallen = simulation.roster.find(
      ({ name }) => name !== raiser && atlas.attitude(factionOf(name), factionOf(raiser)) === 'friendly',
    )?.name;
    if (!fallen) continue;
    for (const name of [fallen, raiser]) if (!stage.isAlive(name)) stage.revive(name);
    stage.teleport(fallen, stage.placeOf(raiser));
    await simulation.run(1);
    stage.kill(fallen);
    await simulation.run(WAKE_SECONDS, () => {
      if (stage.isAlive(raiser)) stage.setPower(raiser, 1);
      return stage.isAlive(fallen);
    });
  }
}

/**
 * Puts every bot of a generated world through one mishap after another, drawn from the seed: packs, casters, elites,
 * wounds and no mana. Plain grinding avoids these, and so leaves much of a profile untried.
 */
export async function drill(
  ground: Ground,
  seconds: number,
  raisers: (name: string) => boolean,
): Promise<void> {
  const { simulation } = ground;
  const { stage } = simulation.realm;
  // Time to spend talents, and to tame or summon a pet.
  await simulation.run(6 * RESPITE_SECONDS);
  const names = simulation.realm.books().flatMap(({ name, online }) => (online ? name : []));
  while (simulation.seconds < seconds) {
    const foes = names.flatMap((name) => ambush(ground, name));
    await simulation.run(BEFORE_WOUND_SECONDS);
    for (const name of names) wound(ground, name);
    await simulation.run(FIGHT_SECONDS);
    for (const foe of foes) if (stage.isAlive(foe)) stage.kill(foe);
    await simulation.run(RESPITE_SECONDS);
  }
  await wakes(ground, names.filter(raisers));
}
