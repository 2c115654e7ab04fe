import { isNamedMaster } from '../../src/decision/commands/standing-orders.ts';
import { dungeonNamed } from '../../src/decision/dungeon/directory.ts';
import type { BotActor } from '../bot-actor.ts';
import type { Parties } from './parties.ts';
import { isOpenToAll, isUnderAuto } from './party-options.ts';

// The groups that no party has made.

/** With one player, the smallest raid. */
const MOST_BOTS_FOR_A_STRANGER = 9;

/** Unless it is taken up here, the bot declines. */
export function takeUpInvitation(parties: Parties, bot: string, from: string): void {
  const { bots, dutyOf } = parties.options;
  if (!isOpenToAll(parties.options) || !isUnderAuto(dutyOf(bot)) || bots.has(from.toLowerCase())) return;
  const party = parties.of(from);
  const isNamed = isNamedMaster((bots.get(bot) as BotActor).mind, from);
  if (!party) parties.found([bot], {}, { name: from });
  else if (isNamed || party.company.bots.length < MOST_BOTS_FOR_A_STRANGER) parties.seat(party, bot);
}

/** A named master's group, or one from before a restart. */
export function adoptGroupOf(parties: Parties, bot: string): void {
  const { atlas, bots, dutyOf, notes: shelf } = parties.options;
  const { view } = (bots.get(bot) as BotActor).client;
  const mates = view.group?.members ?? [];
  const known = mates.map(({ name }) => parties.of(name)).find(Boolean);
  if (known) {
    const { dungeon, master } = known.purpose;
    if (master || known.company.seats.length < (dungeon?.players ?? Number.POSITIVE_INFINITY))
      parties.seat(known, bot);
    else parties.turnAway(bot, 'its place has been filled');
    return;
  }
  const fellows = mates
    .map(({ name }) => name.toLowerCase())
    .filter((key) => bots.has(key) && !parties.holds(key));
  const all = [bot, ...fellows];
  const humans = mates.filter(({ name }) => !bots.has(name.toLowerCase()));
  const isAuto = all.every((key) => isUnderAuto(dutyOf(key)));
  const master = humans.find(({ guid }) => guid === view.group?.leader) ?? (isAuto ? humans[0] : undefined);
  const wished = all.map((key) => parties.matchmaker.wishOf(key)).find(Boolean);
  const notes = all.map((key) => shelf.get(key)).find(Boolean);
  const dungeon = ((wished || isAuto || notes) && dungeonNamed(atlas, notes?.map ?? view.map)) || wished;
  if (isAuto && !master && !dungeon) parties.turnAway(bot, 'its group has no purpose');
  else
    parties.found(all, { dungeon, notes, wasInterrupted: true, isLedByTank: wished !== undefined }, master);
}
