import { fileURLToPath } from 'node:url';

export const WORLD_CACHE = fileURLToPath(new URL('../../node_modules/.cache/botsys', import.meta.url));
