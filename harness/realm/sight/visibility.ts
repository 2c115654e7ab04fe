import type { UpdateBlock } from '../../../src/protocol/messages/updates.ts';
import { populateAround } from '../creatures/population.ts';
import type { Body } from '../entities/body.ts';
import { Creature } from '../entities/creature.ts';
import { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { createBlock, sendBlocks } from './updates.ts';

const SIGHT_YARDS = 100;
/** What is in view stays so for this much further, so that nothing flickers at the edge. */
const LINGER_YARDS = 5;
/** As on the emulators, a player looks around again after moving this far. */
const LOOK_AGAIN_YARDS = 10;
const LOOK_AGAIN_MS = 4000;

function show(body: Body, viewer: Player): UpdateBlock {
  viewer.sight.add(body);
  const block = createBlock(body, viewer);
  if (body instanceof Creature && body.watchers.length === 1) body.world.events.emit('woke', body);
  return block;
}

/** What the living see changes its nature only through `reveal`, so they need check only the range. */
function lostTo(viewer: Player): Body[] {
  const { sight, world } = viewer;
  const afar = world.grid.beyond(sight.pins, viewer, SIGHT_YARDS + LINGER_YARDS);
  if (!sight.ghostly && !viewer.isGhost) return afar;
  return sight.bodies.filter((body) => afar.includes(body) || !body.isVisibleTo(viewer));
}

/** Tells a client of what has come into its view, and of what has left it. */
export function lookAround(viewer: Player): void {
  const { sight, world, cell, x, y } = viewer;
  const { grid } = world;
  if (cell !== sight.populatedCell && !viewer.instance) populateAround(viewer);
  sight.populatedCell = cell;
  sight.x = x;
  sight.y = y;
  sight.atMs = world.nowMs;

  const lost = lostTo(viewer);
  for (const body of lost) sight.drop(body);
  sight.ghostly = viewer.isGhost;
  const blocks: UpdateBlock[] = [];
  if (lost.length > 0) blocks.push({ kind: 'outOfRange', guids: lost.map(({ guid }) => guid) });
  const pins = grid.pinsNear(viewer, SIGHT_YARDS);
  for (const pin of sight.newAmong(pins)) {
    const body = grid.bodyAt(pin);
    if (!body.watchers.includes(viewer) && body.isVisibleTo(viewer)) blocks.push(show(body, viewer));
  }
  sendBlocks(viewer, blocks);
  world.events.emit('looked', viewer, grid.heeding(pins, viewer));
}

function hideFrom(body: Body, viewers: Player[]): void {
  for (const viewer of viewers) {
    if (viewer === body) continue;
    viewer.sight.drop(body);
    viewer.send('SMSG_DESTROY_OBJECT', { guid: body.guid });
  }
}

/** Puts a body in the world, or shows it afresh after it has changed place or nature. */
export function reveal(body: Body): void {
  const { grid } = body.world;
  grid.file(body);
  hideFrom(
    body,
    body.watchers.filter((viewer) => !body.isVisibleTo(viewer)),
  );
  for (const viewer of grid.near(body, SIGHT_YARDS)) {
    if (viewer instanceof Player && !body.watchers.includes(viewer) && body.isVisibleTo(viewer)) {
      sendBlocks(viewer, [show(body, viewer)]);
    }
  }
}

/** Takes a body out of the world. */
export function conceal(body: Body): void {
  hideFrom(body, [...body.watchers]);
  body.world.grid.remove(body);
}

export const visibility: Rules = {
  events: {
    pulse(player) {
      const { sight } = player;
      const hasMoved = (player.x - sight.x) ** 2 + (player.y - sight.y) ** 2 >= LOOK_AGAIN_YARDS ** 2;
      if (hasMoved || player.world.nowMs - sight.atMs >= LOOK_AGAIN_MS) lookAround(player);
    },
  },
};
