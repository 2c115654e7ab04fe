import { classNameOf } from '../../../src/atlas/classes.ts';
import type { Point } from '../../../src/atlas/space.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import type { Pose } from '../entities/body.ts';
import { type Identity, Player } from '../entities/player.ts';
import { save } from '../saving/saving.ts';
import { bestow } from '../spells/effects.ts';
import type { World } from '../world.ts';
import { setLevel } from './experience.ts';
import { store, wear } from './inventory.ts';

/** The servers put a warrior who is in no stance into this one. */
const BATTLE_STANCE = 2457;
const GENDERS = 2;

export function learn(player: Player, spell: number): void {
  if (player.spells.has(spell)) return;
  player.spells.add(spell);
  player.send('SMSG_LEARNED_SPELL', { spell });
}

/** Teaches everything that its class can learn by its level. */
export function learnLessons(player: Player): void {
  for (const lesson of player.world.atlas.table('lessons')) {
    if (lesson.class === player.identity.class && lesson.level <= player.level) learn(player, lesson.spell);
  }
}

const spotOf = ({ x, y }: Point): number => Math.round(x) * 2 ** 16 + Math.round(y);

/** The start that the fewest call home, so that a generated world's zones fill evenly whatever the races. */
function emptiestOf({ settlers }: World, starts: Pose[]): Pose {
  const crowdAt = (start: Pose): number => settlers.get(spotOf(start)) ?? 0;
  return starts.reduce((best, start) =>
    (crowdAt(start) - crowdAt(best) || spotOf(start) - spotOf(best)) < 0 ? start : best,
  );
}

/** A character with nothing yet, at its start. Undefined if the atlas has no such race and class. */
export function enrolCharacter(
  world: World,
  guid: Guid,
  account: string,
  identity: Identity,
  formerHome?: Pose,
): Player | undefined {
  const origin = world.atlas.origin(identity.race, identity.class);
  const race = world.atlas.find('races', identity.race);
  const className = classNameOf(identity.class);
  if (!origin?.starts.length || !race || !className || identity.gender >= GENDERS) return undefined;
  const home = formerHome ?? emptiestOf(world, origin.starts);
  world.settlers.set(spotOf(home), (world.settlers.get(spotOf(home)) ?? 0) + 1);
  const player = new Player(world, guid, account, identity, { origin, race, className, home });
  world.enrol(player);
  return player;
}

export function createCharacter(world: World, account: string, identity: Identity): Player | undefined {
  const { atlas, startLevel } = world;
  const player = enrolCharacter(world, world.lastCharacterId + 1, account, identity);
  if (!player) return undefined;
  const { origin } = player;
  for (const spell of origin.spells) learn(player, spell);
  for (const { id, count } of origin.items) {
    const item = atlas.find('items', id);
    if (item && !wear(player, item)) store(player, item, count, 'given');
  }
  setLevel(player, startLevel ?? 1);
  if (startLevel !== undefined) learnLessons(player);
  if (player.spells.has(BATTLE_STANCE)) bestow(player, BATTLE_STANCE);
  save(player);
  return player;
}
