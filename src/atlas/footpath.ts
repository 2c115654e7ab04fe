import { z } from 'zod';

/** An operator's link: a way that the navmesh lacks, walked in straight lines from its first point to its last. */
export const footpathSchema = z.object({
  name: z.string(),
  map: z.int(),
  points: z.array(z.object({ x: z.number(), y: z.number(), z: z.number() })).min(2),
  team: z.enum(['alliance', 'horde']).optional(),
});

export type Footpath = z.output<typeof footpathSchema>;
