import { z } from 'zod';

const ids = z.array(z.int()).optional();

/** An operator's tactics for any fight that one kind of creature is in. docs/party-combat.md has each key. */
export const encounterSchema = z.object({
  creature: z.int(),
  /** Kinds of creature. Those that are not named die last. */
  killOrder: ids,
  /** Kinds of creature that are left until nothing else is. */
  ignore: ids,
  holdAt: z.object({ x: z.number(), y: z.number(), z: z.number() }).optional(),
  faceAway: z.boolean().optional(),
  /** From a foe that casts the spell or has its aura. */
  keepAway: z.array(z.object({ spell: z.int(), yards: z.number() })).optional(),
  /** From each other; with `spell`, only for whoever has its aura. */
  spread: z.array(z.object({ spell: z.int().optional(), yards: z.number() })).optional(),
  interrupt: ids,
  dispel: ids,
  /** Auras under which a foe is not struck. */
  holdDamage: ids,
});

export type Encounter = z.output<typeof encounterSchema>;
