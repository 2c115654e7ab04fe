import { PowerType } from '../../../src/protocol/constants/objects.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import { InputError } from '../../../src/runtime/input-error.ts';
import { enrolCharacter } from '../characters/creation.ts';
import { becomeGhost, release, revive } from '../characters/death.ts';
import { setLevel } from '../characters/experience.ts';
import { refreshStats } from '../characters/stats.ts';
import type { Player } from '../entities/player.ts';
import { restoreSeat } from '../groups/stored-seat.ts';
import { restoreInstance } from '../instances/stored-instance.ts';
import { open } from '../market/auctions.ts';
import { applyEffects } from '../spells/effects.ts';
import { resumeTrip } from '../transit/stored-trip.ts';
import type { World } from '../world.ts';
import { takeBack } from './belongings.ts';
import type { StoredCharacter, StoredPlace } from './character-store.ts';
import { restoreJournal } from './journals.ts';
import { storedPlace } from './saving.ts';

const SAME_FLOOR_YARDS = 0.1;

function isInWorld(world: World, place: StoredPlace): boolean {
  const { floorZ } = storedPlace(world, place);
  return floorZ !== null && place.floorZ !== null && Math.abs(floorZ - place.floorZ) <= SAME_FLOOR_YARDS;
}

/** As on the emulators, an aura that the realm no longer knows is dropped. */
function restoreTimers(player: Player, { cooldowns, auras }: StoredCharacter): void {
  const { atlas, nowMs } = player.world;
  player.readyAtMs = new Map(cooldowns.map(({ key, remainingMs }) => [key, nowMs + remainingMs]));
  for (const { spell: id, remainingMs } of auras) {
    const spell = atlas.find('spells', id);
    if (!spell) continue;
    const effects = spell.effects.filter(({ aura }) => aura !== 0);
    applyEffects({ caster: player, target: player, spell, effects, factor: 1 }, remainingMs);
  }
}

function restoreDeath(player: Player, { corpse, place, health }: StoredCharacter): void {
  if (!corpse && health > 0) return;
  const { world } = player;
  player.alive = false;
  if (corpse) becomeGhost(player, corpse.place, corpse.reclaimInMs);
  // There is no running back to a corpse in another world.
  if (!isInWorld(world, corpse?.place ?? place)) revive(player);
  else if (!corpse) release(player);
}

/** Brings back a stored character. One whose place is not in this world goes to its start. */
export function loadCharacter(world: World, stored: StoredCharacter): void {
  const { id, account, name, race, gender, looks, books } = stored;
  const player = enrolCharacter(
    world,
    id,
    account,
    { name, race, class: stored.class, gender, looks },
    stored.level,
    isInWorld(world, stored.home) ? stored.home : undefined,
  );
  if (!player) {
    throw new InputError(
      `the stored character ${name} is of race ${race} and class ${stored.class}, which this world does not have`,
    );
  }
  if (isInWorld(world, stored.place)) player.putAt(stored.place);
  if (stored.seat) restoreSeat(player, stored.seat);
  for (const instance of stored.instances ?? []) restoreInstance(player, instance);
  if (stored.trip) resumeTrip(player, stored.trip);
  setLevel(player, stored.level);
  takeBack(player, stored);
  for (const auction of stored.auctions ?? []) open(player, auction);
  restoreTimers(player, stored);
  if (stored.journal) restoreJournal(player, stored.journal);
  refreshStats(player);
  player.set(PlayerField.experience, stored.experience);
  player.set(PlayerField.money, stored.copper);
  player.health = stored.health;
  player.setPower(PowerType[player.rates.power], stored.power);
  player.deathsForgottenAtMs = world.nowMs + stored.deathsForgottenInMs;
  player.hasPlayed = stored.hasPlayed;
  player.pets = structuredClone(stored.pets ?? []);
  player.awaitedPet = player.pets.find(({ number }) => number === stored.petOut);
  player.kills = books.kills;
  player.deaths = books.deaths;
  player.refusals = books.refusals;
  player.casts = books.casts ?? 0;
  player.lines = books.lines ?? 0;
  player.emotes = books.emotes ?? 0;
  player.friends = new Set(stored.friends);
  player.castRefusals = { ...books.castRefusals };
  player.earlierStalledSeconds = books.stalledSeconds;
  restoreDeath(player, stored);
}
