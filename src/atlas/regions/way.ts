/** A way on foot: its length, and how much of that is swum or too steep to be sure of. */
export interface Way {
  yards: number;
  wetYards: number;
  steepYards: number;
}

export const NO_WAY: Way = { yards: 0, wetYards: 0, steepYards: 0 };

/** A swimmer cannot eat, drink or mount, so a yard of water costs this many of ground besides its time. */
export const WATER_BOTHER = 0.4;
/** A body may be stopped there. */
export const STEEP_BOTHER = 9;

export const joinWays = (a: Way, b: Way): Way => ({
  yards: a.yards + b.yards,
  wetYards: a.wetYards + b.wetYards,
  steepYards: a.steepYards + b.steepYards,
});

/** In yards of level ground. */
export const effortOf = ({ yards, wetYards, steepYards }: Way): number =>
  yards + wetYards + STEEP_BOTHER * steepYards;
