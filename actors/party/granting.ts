import { ownTeam } from '../../src/client/chat.ts';
import { isNamedMaster } from '../../src/decision/commands/standing-orders.ts';
import { dungeonNamed } from '../../src/decision/dungeon/directory.ts';
import { entranceFor } from '../../src/decision/dungeon/entrance.ts';
import { lastKnownPlaceOf } from '../../src/decision/follow/whereabouts.ts';
import { type Opening, openingsFor } from '../../src/decision/party/line-up.ts';
import type { Request } from '../../src/decision/party/requests.ts';
import { Fitness } from '../../src/decision/party/roles.ts';
import { PARTY_SIZE } from '../../src/protocol/constants/group.ts';
import type { BotActor } from '../bot-actor.ts';
import { dungeonFor } from './matchmaker.ts';
import type { Parties } from './parties.ts';
import { isOpenToAll, isUnderAuto } from './party-options.ts';

/** Those who are much lower would die, and those much higher would take the player's experience. */
const LEVELS_ABOUT_PLAYER = [-3, 5];
const LOGGED_OUT_MS = 30 * 60_000;

/** Returns what the bot is to answer. */
function summon(
  parties: Parties,
  bot: string,
  { mind }: BotActor,
  request: Request & { type: 'summon' },
): string {
  const { atlas } = parties.options;
  const { by, level, roles } = request;
  if (!isOpenToAll(parties.options) && !isNamedMaster(mind, by.name))
    return 'We group only with our own masters here.';
  const party = parties.of(by.name);
  if (party)
    return party.company.seatOf(by.name)?.hasJoined
      ? 'You have a party already. Leave it first, or invite whom you want.'
      : `${party.company.bots.map(({ name }) => name).join(', ')} will be with you. Accept, or invite them.`;
  const { view, mover } = mind.client;
  const dungeon = request.dungeon === undefined ? undefined : dungeonNamed(atlas, request.dungeon);
  const to = lastKnownPlaceOf(mind, by.name) ?? (dungeon && entranceFor(mind, dungeon.map)) ?? mover.place();
  const wanted = Math.max(level, dungeon?.levels[0] ?? 0);
  const levels: [number, number] = [wanted + LEVELS_ABOUT_PLAYER[0], wanted + LEVELS_ABOUT_PLAYER[1]];
  const openings: Opening[] = roles ?? openingsFor(dungeon?.players ?? PARTY_SIZE).slice(0, -1);
  // One that has been looking for a group in the channel comes itself.
  const hasCalled =
    view.chat?.channel !== undefined &&
    isUnderAuto(parties.options.dutyOf(bot)) &&
    view.self.level >= levels[0] &&
    view.self.level <= levels[1];
  const call = {
    team: ownTeam(view),
    openings,
    level: wanted,
    levels,
    to,
    least: Fitness.able,
    isForHuman: true,
    seekers: hasCalled ? [bot] : [],
    host: by.guid,
  };
  const { taken, unfilled } = parties.recruiter.answer(call, parties.nowMs);
  if (taken.length === 0) return `Nobody of about level ${wanted} is free just now.`;
  parties.found(
    taken.map(({ bot }) => bot),
    { dungeon },
    by,
  );
  const names = taken.map(({ bot }) => parties.options.bots.get(bot)?.name).join(', ');
  const lacking = unfilled.length > 0 ? ` Nobody is free for: ${unfilled.join(', ')}.` : '';
  return `On the way to you: ${names}. Accept the invitation, or invite them if you lead a group.${lacking}`;
}

function lead(parties: Parties, bot: string, { client }: BotActor): string | undefined {
  const party = parties.of(bot);
  if (!party) return 'I am in no party.';
  const { atlas, view } = client;
  const dungeon =
    dungeonNamed(atlas, view.map) ?? party.purpose.dungeon ?? dungeonFor(atlas, view.self.level);
  if (!dungeon) return 'I know of no dungeon.';
  if (party.assignment?.type === 'dungeon' && party.purpose.dungeon === dungeon) return undefined;
  party.leadThrough(dungeon, parties.nowMs);
  return `To ${dungeon.name}, behind the tank.`;
}

/** Returns what the bot is to answer, if anything. */
function carryOut(parties: Parties, bot: string, actor: BotActor, request: Request): string | undefined {
  const { logOut, policy } = parties.options;
  const party = parties.of(bot);
  const seat = party?.company.seatOf(bot);
  const { name } = request.by;
  switch (request.type) {
    case 'summon':
      return summon(parties, bot, actor, request);
    case 'lead':
      return lead(parties, bot, actor);
    case 'follow':
      if (party?.purpose.isLedByTank) party.leadThrough(undefined, parties.nowMs);
      break;
    case 'attend':
      if (parties.holds(bot)) return 'I am with a party.';
      parties.attendance.begin(bot, request.by, parties.nowMs);
      break;
    case 'role':
      if (seat) seat.pinned = request.role;
      break;
    case 'teleport':
      policy.onTeleport?.(actor.name, name);
      break;
    default:
      if (party) parties.dismiss(party, bot, `${name} has sent it away`);
      else parties.attendance.end(bot);
      if (request.type === 'logout') logOut(bot, LOGGED_OUT_MS);
  }
  return undefined;
}

/** Grants what a player has asked of a bot, which has checked that the player may ask it. */
export function grant(parties: Parties, bot: string, request: Request): void {
  // A bot knows only the bots of its own party for what they are.
  if (parties.options.bots.has(request.by.name.toLowerCase()) || !parties.options.isOpen()) return;
  const actor = parties.options.bots.get(bot) as BotActor;
  const text = carryOut(parties, bot, actor, request);
  if (text) actor.tell({ type: 'say', text, to: request.by.name });
}
