import { AuraInterrupt } from '../../../src/atlas/spells.ts';
import type { Pose } from '../../../src/atlas/timetable.ts';
import { PowerType } from '../../../src/protocol/constants/objects.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import { stalledSecondsOf } from '../books/books.ts';
import type { Player } from '../entities/player.ts';
import { seatOf } from '../groups/stored-seat.ts';
import { storedInstancesOf } from '../instances/stored-instance.ts';
import { PULSE_MS, type Rules } from '../rules.ts';
import { NO_SLOT } from '../spells/auras.ts';
import { tripOf } from '../transit/stored-trip.ts';
import type { World } from '../world.ts';
import { belongingsOf } from './belongings.ts';
import type { StoredCharacter, StoredPlace } from './character-store.ts';
import { journalOf } from './journals.ts';

const PULSES_PER_SAVE = 60_000 / PULSE_MS;

export function storedPlace({ physics }: World, { map, x, y, z, facing }: Pose): StoredPlace {
  return { map, x, y, z, facing, floorZ: physics.floorAt(map, { x, y, z }) ?? null };
}

function recordOf(player: Player): StoredCharacter {
  const { world, identity, corpse } = player;
  const { kills, deaths, refusals, casts, lines, emotes } = player;
  const [stalledSeconds, castRefusals] = [stalledSecondsOf(player), { ...player.castRefusals }];
  const { pet, awaitedPet } = player;
  pet?.remember();
  const leftMs = (atMs: number): number => (Number.isFinite(atMs) ? Math.max(0, atMs - world.nowMs) : -1);
  return {
    id: player.guid,
    account: player.account,
    name: identity.name,
    race: identity.race,
    class: identity.class,
    gender: identity.gender,
    looks: { ...identity.looks },
    hasPlayed: player.hasPlayed,
    level: player.level,
    experience: player.get(PlayerField.experience),
    copper: player.get(PlayerField.money),
    place: storedPlace(world, player.destination ?? player),
    home: storedPlace(world, player.home),
    health: player.health,
    power: player.power(PowerType[player.rates.power]),
    ...belongingsOf(player),
    cooldowns: [...(player.readyAtMs ?? [])]
      .map(([key, atMs]) => ({ key, remainingMs: leftMs(atMs) }))
      .filter(({ remainingMs }) => remainingMs > 0),
    auras: player.auras
      .filter(
        ({ caster, spell, slot }) =>
          caster.isPlayer && slot !== NO_SLOT && !(spell.auraInterruptFlags & AuraInterrupt.standing),
      )
      .map(({ spell, endsAtMs }) => ({ spell: spell.id, remainingMs: leftMs(endsAtMs) })),
    corpse: corpse ? { place: storedPlace(world, corpse), reclaimInMs: leftMs(player.reclaimAtMs) } : null,
    deathsForgottenInMs: leftMs(player.deathsForgottenAtMs),
    auctions: Array.from(player.auctions, ({ owner: _, endsAtMs, ...terms }) => ({
      leftMs: leftMs(endsAtMs),
      ...terms,
    })),
    trip: tripOf(player),
    seat: seatOf(player),
    instances: storedInstancesOf(player),
    journal: journalOf(player),
    friends: [...player.friends],
    pets: structuredClone(player.pets),
    petOut: (pet?.alive ? pet.stored : awaitedPet)?.number,
    books: { kills, deaths, refusals, stalledSeconds, casts, castRefusals, lines, emotes },
  };
}

export function save(player: Player): void {
  player.world.store?.put(recordOf(player));
}

export const saving: Rules = {
  events: {
    // Each character has its own half second of the minute, so that the writes never come all at once.
    pulse(player) {
      if ((Math.floor(player.world.nowMs / PULSE_MS) + player.guid) % PULSES_PER_SAVE === 0) save(player);
    },
  },
};
