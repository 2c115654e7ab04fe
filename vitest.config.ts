import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { WORLD_CACHE } from './test/support/world-cache.ts';

/** These replace a module with `vi.mock`, so they cannot share their modules with other files. */
const MOCKING = ['test/operator/{accounts,doctor,provision}.test.ts', 'test/upkeep/errands.test.ts'];

const SHARED_DETOUR = fileURLToPath(new URL('test/support/shared-detour.ts', import.meta.url));

/** The examples import the package by its name. */
const ENTRY = fileURLToPath(new URL('src/index.ts', import.meta.url));

const everywhere = {
  alias: [
    { find: /^@recast-navigation\/wasm$/, replacement: SHARED_DETOUR },
    { find: /^botsys$/, replacement: ENTRY },
  ],
  testTimeout: 120_000,
  hookTimeout: 120_000,
  env: { BOTSYS_CACHE: WORLD_CACHE },
  // Every core has a worker, so the collector's threads would only wait for one another.
  execArgv: ['--single-threaded-gc', '--min-semi-space-size=32', '--heap-growing-percent=100'],
};

export default defineConfig({
  test: {
    globalSetup: ['test/support/install-programs.ts'],
    // By default a core is left idle, which on two cores is half.
    maxWorkers: availableParallelism(),
    // It is keyed by each file's text, and the world's fingerprint reads the files themselves.
    experimental: { fsModuleCache: true },
    projects: [
      {
        // Importing the realm and the world takes longer than most files' tests do.
        test: {
          ...everywhere,
          name: 'shared',
          include: ['test/**/*.test.ts', 'examples/**/*.test.ts'],
          exclude: MOCKING,
          isolate: false,
        },
      },
      { test: { ...everywhere, name: 'isolated', include: MOCKING } },
    ],
  },
});
