import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  build: {
    outDir: '../../dist/inspector',
    emptyOutDir: true,
    license: { fileName: 'licences.md' },
    // elkjs is one file, which is fetched only when a chart is first drawn.
    chunkSizeWarningLimit: 1600,
  },
});
