import { ownTeam } from '../../src/client/chat.ts';
import type { Dungeon } from '../../src/decision/dungeon/directory.ts';
import { entranceFor } from '../../src/decision/dungeon/entrance.ts';
import { openingsFor, openingsLeft } from '../../src/decision/party/line-up.ts';
import { isInInstance } from '../../src/decision/stranded.ts';
import { RAID_SIZE } from '../../src/protocol/constants/group.ts';
import { groupBy } from '../../src/runtime/lists.ts';
import type { BotActor } from '../bot-actor.ts';
import { levelToGoWith } from './matchmaker.ts';
import type { Parties } from './parties.ts';
import { ownAssignmentOf } from './party-options.ts';

// Why the bots that the operator has picked should not be a party.

const namesOf = (bots: BotActor[]): string => bots.map(({ name }) => name).join(', ');
const levelOf = ({ client }: BotActor): number => client.view.self.level;

function hindranceOf(parties: Parties, actor: BotActor, dungeon: Dungeon | undefined): string | undefined {
  const { client, mind, name } = actor;
  const bot = name.toLowerCase();
  const party = parties.of(bot);
  if (!client.view.inWorld) return 'not in the world';
  if (party) return `in party ${party.id} already`;
  if (parties.holds(bot) || client.view.group) return 'still in a group';
  if (isInInstance(client)) return 'inside a dungeon';
  if (dungeon) return entranceFor(mind, dungeon.map) ? undefined : `barred from ${dungeon.name}`;
  const isSeeking = ownAssignmentOf(parties.options.dutyOf(bot)).type === 'dungeon';
  return isSeeking ? 'looking for a dungeon, so name one' : undefined;
}

const namesBy = (bots: BotActor[], sort: (bot: BotActor) => string | undefined): string[] =>
  [...groupBy(bots, sort)].flatMap(([its, some]) => (its ? `${namesOf(some)}: ${its}` : []));

/** What the game, or their other duties, would not allow. */
export function obstaclesTo(parties: Parties, bots: BotActor[], dungeon: Dungeon | undefined): string[] {
  const most = dungeon?.players ?? RAID_SIZE;
  if (!parties.options.isOpen()) return ['the bots are logging out'];
  if (bots.length < 2) return ['a party needs two bots at least'];
  if (bots.length > most) return [`${dungeon?.name ?? 'a raid'} takes ${most} at most, not ${bots.length}`];
  const sides = namesBy(bots, ({ client: { view } }) => (view.inWorld ? ownTeam(view) : undefined));
  return [
    ...namesBy(bots, (bot) => hindranceOf(parties, bot, dungeon)),
    ...(sides.length > 1 ? [`they are of both sides (${sides.join('; ')})`] : []),
  ];
}

/** What would probably cost them the run. */
export function weaknessesOf(bots: BotActor[], dungeon: Dungeon): string[] {
  const { name, players, levels } = dungeon;
  const low = bots.filter((bot) => levelOf(bot) < levels[0]);
  const needed = levelToGoWith(dungeon, bots.length);
  const talents = bots.map(({ mind: { profile } }) => profile);
  // With so many places to spare, a member never takes a post that it is not fit for.
  const openings = [...openingsFor(players), ...bots.map(() => 'damage' as const)];
  const posts = openingsLeft(openings, talents).filter((opening) => opening !== 'damage');
  return [
    low.length > 0 && `${namesOf(low)}: below level ${levels[0]}, the lowest for ${name}`,
    bots.length < players &&
      bots.some((bot) => levelOf(bot) < needed) &&
      `${name} is for ${players}, and ${bots.length} would each need level ${needed}`,
    posts.length > 0 && `it has no ${posts.join(' and no ')}`,
  ].filter((weakness) => weakness !== false);
}
