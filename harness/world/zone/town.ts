import { bearing, type Point } from '../../../src/atlas/space.ts';
import { CLASSES } from '../content/classes.ts';
import { officerId, shopId, Townsfolk, trainerId } from '../content/creature-ids.ts';
import { type Plot, taxiNodeOf } from '../plots.ts';
import type { Inhabitant } from './settlers.ts';
import { type Corner, toWorld } from './shapes.ts';
import { TOWN } from './town-plan.ts';
import type { Settled } from './zone.ts';

const RIDING_LEVEL = 40;
const RESPAWN_SECONDS = 300;
const WATCH_WAIT_MS = 8000;

/** Who stands where in a zone's town. */
export function townspeople({ town, inn }: Settled, plot: Plot): Inhabitant[] {
  const {
    team,
    stage: { index, levels },
  } = plot;
  const guard = officerId('guard', team);
  const standing = (entry: number, at: Point, lookingAt: Point): Inhabitant => ({
    ...at,
    entry,
    facing: bearing(at, lookingAt),
    respawnSeconds: [RESPAWN_SECONDS, RESPAWN_SECONDS],
    wanderYards: 0,
    patrol: [],
  });
  const inTown = (corner: Corner): Point => toWorld(town, corner);
  const lodgers: [number, Corner][] = [
    [shopId('innkeeper', index, team), TOWN.indoors.bar],
    [shopId('grocer', index, team), TOWN.indoors.pantry],
    [Townsfolk.banker, TOWN.indoors.backRoom],
    [Townsfolk.bagSeller, TOWN.indoors.loft],
  ];
  const stallholders = [
    ...(['trader', 'weaponsmith', 'armourer'] as const).map((shop) => shopId(shop, index, team)),
    Townsfolk.reagentSeller,
    ...CLASSES.map(({ id }) => trainerId(id)),
    Townsfolk.weaponMaster,
    Townsfolk.petTrainer,
    Townsfolk.demonTrainer,
    ...(levels[1] >= RIDING_LEVEL ? [Townsfolk.ridingTrainer, Townsfolk.mountSeller] : []),
  ];
  const round = TOWN.round.map((corner) => ({ ...inTown(corner), waitMs: WATCH_WAIT_MS }));
  return [
    ...lodgers.map(([entry, corner]) => standing(entry, toWorld(inn, corner), inn)),
    ...stallholders.map((entry, i) => standing(entry, inTown(TOWN.stall(i)), town)),
    ...TOWN.gate.map((corner) => standing(guard, inTown(corner), town)),
    { ...standing(guard, inTown(TOWN.round[0]), town), patrol: round },
    standing(officerId('auctioneer', team), inTown(TOWN.auctioneer), inTown(TOWN.square)),
    ...(taxiNodeOf(plot) ? [standing(officerId('flightMaster', team), inTown(TOWN.flightMaster), town)] : []),
  ];
}
