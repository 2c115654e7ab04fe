import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  build: {
    outDir: '../../dist/inspector',
    emptyOutDir: true,
    // The first with `light-dark()`. For older ones it would be rewritten, and ignore an element's own scheme.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    license: { fileName: 'licences.md' },
    // elkjs is one file, which is fetched only when a chart is first drawn.
    chunkSizeWarningLimit: 1600,
  },
});
