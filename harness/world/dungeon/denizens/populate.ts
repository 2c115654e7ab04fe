import type { Content, Item, LootTable } from '../../../../src/atlas/content.ts';
import { distance, type Point } from '../../../../src/atlas/space.ts';
import { chance, integerBetween, pick, type Random } from '../../../../src/runtime/random.ts';
import { RARE_GEAR } from '../../content/goods/gear.ts';
import { drop, uncommonDrop } from '../../content/goods/loot.ts';
import { shuffled } from '../../draws.ts';
import type { Doorway, FloorPlan, Room } from '../floor-plan.ts';
import { type Art, MECHANICS } from './arts.ts';
import { Breeder } from './breeds.ts';
import { FASTENINGS, Joiner } from './doors.ts';
import { Garrison } from './garrison.ts';
import { idsAt, type NextId } from './ids.ts';

const CREATURES = [128, 134] as const;
/** Two of the four bosses of the game's first dungeon have two guards each. */
const GUARDS = [2, 2, 0, 0];

interface Boss {
  entry: number;
  lair: Room;
}

/** The lair with lava nearest to its rim, and where that lies. */
function brinkOf({ lava }: FloorPlan, lairs: Room[]): { lair: Room; lava?: Point } {
  const [nearest] = lairs
    .flatMap((lair) =>
      lava.map(({ middle, radiusYards }) => ({
        lair,
        lava: middle,
        yards: distance(lair.middle, middle) - radiusYards - lair.radiusYards,
      })),
    )
    .sort((a, b) => a.yards - b.yards);
  return nearest ?? { lair: lairs[0] };
}

/** Every mechanic is dealt once, and each boss has two arts. The one at the brink knocks back. */
function dealArts(lairs: Room[], brink: Room, random: Random): Art[][] {
  const deck = shuffled<Art>(random, [...MECHANICS.filter((art) => art !== 'knockBack'), 'strike']);
  return lairs.map((lair) => (lair === brink ? ['knockBack', ...deck.splice(0, 1)] : deck.splice(0, 2)));
}

/** The rooms that can be reached while this door, and every deeper one, is shut. */
function roomsBefore({ rooms, corridors, doorways }: FloorPlan, doorway: Doorway): Room[] {
  const shut = doorways.filter(({ room }) => rooms[room].depthYards >= rooms[doorway.room].depthYards);
  const open = corridors.filter(({ id }) => !shut.some(({ corridor }) => corridor === id));
  const reached = new Set([0]);
  for (const room of reached)
    for (const { from, to } of open) if (from === room || to === room) reached.add(from).add(to);
  return rooms.filter(({ id }) => reached.has(id));
}

/** The rare gear of the level, dealt out: each boss drops one piece of its share, and an uncommon one. */
function prizes(
  bosses: Boss[],
  level: number,
  breeder: Breeder,
  nextId: NextId,
  random: Random,
): { items: Item[]; tables: LootTable[] } {
  const items = RARE_GEAR.find((tier) => tier.level === level)?.items ?? [];
  const deck = shuffled(random, items);
  const tables = bosses.map(({ entry }, place) => {
    const id = nextId('loot');
    breeder.addDrops(entry, drop(id, 100, { reference: true }), uncommonDrop(level));
    const share = deck.filter((_, i) => i % bosses.length === place);
    return { id, drops: share.map((piece) => drop(piece.id, 0, { group: 1 })) };
  });
  return { items, tables };
}

/** What lives in a dungeon, and what shuts its doors. `bosses` are `Creature`s, the shallowest first. */
export function populate(
  plan: FloorPlan,
  level: number,
  random: Random,
): Partial<Content> & { bosses: number[] } {
  const nextId = idsAt(level);
  const breeder = new Breeder(level, random, nextId);
  const garrison = new Garrison(plan, level, random, nextId, breeder);
  const joiner = new Joiner(plan.map, nextId);

  const lairs = plan.rooms.filter(({ kind }) => kind === 'lair').sort((a, b) => a.depthYards - b.depthYards);
  const brink = brinkOf(plan, lairs);
  const guards = shuffled(random, GUARDS);
  const bosses = dealArts(lairs, brink.lair, random).map((arts, i): Boss => {
    const [entry, lair] = [breeder.boss(arts, i), lairs[i]];
    // Guards and underlings together would be more than the game's bosses bring.
    garrison.addBoss(
      entry,
      lair,
      arts.includes('adds') ? 0 : guards[i],
      lair === brink.lair ? brink.lava : undefined,
    );
    return { entry, lair };
  });

  function keyHolder(rooms: Room[], boss?: number): number | undefined {
    const halls = rooms.filter(({ kind }) => kind === 'side' || kind === 'hall');
    const wantsKeeper = halls.length > 0 && (!boss || chance(random, 0.5));
    return wantsKeeper && garrison.addKeeper(pick(random, halls)) ? breeder.entryOf('keeper') : boss;
  }

  const fastenings = shuffled(random, FASTENINGS);
  for (const [i, doorway] of plan.doorways.entries()) {
    const before = roomsBefore(plan, doorway);
    const boss = bosses.findLast(({ lair }) => before.includes(lair))?.entry;
    const fastening = fastenings[i % fastenings.length];
    const holder = fastening === 'key' && keyHolder(before, boss);
    if (holder) breeder.addDrops(holder, drop(joiner.withKey(doorway), 100));
    // A restart of the realm shuts the door and leaves the boss dead, so it carries a key as well.
    else if (fastening === 'death' && boss) breeder.addDrops(boss, drop(joiner.withKey(doorway, boss), 100));
    else joiner.withLever(doorway);
  }

  garrison.addPatrols();
  garrison.fillTo(integerBetween(random, ...CREATURES));
  const { items, tables } = prizes(bosses, level, breeder, nextId, random);
  return {
    ...breeder.rows,
    ...garrison.rows,
    ...joiner.rows,
    spells: [...breeder.rows.spells, ...joiner.rows.spells],
    items: [...items, ...joiner.rows.items],
    referenceLoot: tables,
    bosses: bosses.map(({ entry }) => entry),
  };
}
