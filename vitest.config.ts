import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/install-mariadb.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Transforming the source takes longer than most test files do.
    experimental: { fsModuleCache: true },
  },
});
