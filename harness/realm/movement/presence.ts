import { pointOf } from '../../../src/atlas/space.ts';
import { itemsOf } from '../characters/inventory.ts';
import { sendFriendList } from '../connection/friends.ts';
import type { Player } from '../entities/player.ts';
import { sendReputations } from '../quests/standing.ts';
import { takeOut } from '../sight/grid.ts';
import { createBlock, sendBlocks } from '../sight/updates.ts';
import { conceal, lookAround, reveal } from '../sight/visibility.ts';

const ACTION_BUTTONS = 120;
const TUTORIAL_WORDS = 8;
const GAME_MINUTES_PER_SECOND = 1 / 60;

/** Those of its spells that are cooling down. The client works out the rest from the casts that it sees. */
function cooldownsOf({ spells, readyAtMs, world }: Player) {
  const leftMs = (key: number): number => Math.max(0, (readyAtMs?.get(key) ?? 0) - world.nowMs);
  return [...spells]
    .map((spell) => {
      const category = world.atlas.find('spells', spell)?.category ?? 0;
      return { spell, item: 0, category, remainingMs: leftMs(spell), categoryRemainingMs: leftMs(-category) };
    })
    .filter(({ remainingMs, categoryRemainingMs }) => remainingMs + categoryRemainingMs > 0);
}

/** Puts a character on its map, with the packets in the emulators' order. */
export function enterMap(player: Player): void {
  const { map, home, world } = player;
  player.send('SMSG_SET_REST_START', { time: 0 });
  player.send('SMSG_BINDPOINTUPDATE', { position: pointOf(home), map: home.map, area: 0 });
  player.send('SMSG_TUTORIAL_FLAGS', { seen: Array(TUTORIAL_WORDS).fill(0) });
  const spells = [...player.spells].map((spell) => ({ spell }));
  player.send('SMSG_INITIAL_SPELLS', { spells, cooldowns: cooldownsOf(player) });
  player.send('SMSG_ACTION_BUTTONS', { buttons: Array(ACTION_BUTTONS).fill(0) });
  sendReputations(player);
  player.send('SMSG_LOGIN_SETTIMESPEED', { packedDate: 0, minutesPerSecond: GAME_MINUTES_PER_SECOND });

  world.events.emit('entering', player);
  const own = [...itemsOf(player), player];
  for (const entity of own) entity.watchers.push(player);
  sendBlocks(
    player,
    own.map((entity) => createBlock(entity, player)),
  );
  reveal(player);
  lookAround(player);
  sendFriendList(player);
  player.send('SMSG_IGNORE_LIST', { ignored: [] });
  player.send('SMSG_INIT_WORLD_STATES', { map, zone: 0, states: [] });
  world.events.emit('arrived', player);
}

/** Its client forgets everything by itself, and is told nothing. */
export function forgetView(player: Player): void {
  for (const body of player.sight.bodies) player.sight.drop(body);
  for (const entity of [...itemsOf(player), player]) takeOut(entity.watchers, player);
}

export function leaveMap(player: Player): void {
  conceal(player);
  forgetView(player);
}
