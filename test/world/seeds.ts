/** `WORLD_SEEDS=40 npx vitest run test/world` tries more. */
export const SEEDS = Array.from({ length: Number(process.env.WORLD_SEEDS ?? 3) }, (_, i) => i + 1);
