import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { CHUNKS, worthPreloading } from './build/chunks.ts';
import { cssFallbacks } from './build/css-fallbacks.ts';
import { leanSocket } from './build/lean-socket.ts';
import { offline } from './build/offline.ts';
import { OLDEST_BROWSERS } from './build/oldest-browsers.ts';
import { words } from './build/words/plugin.ts';

const DEV_SERVER = { target: 'http://127.0.0.1:3001', ws: true };

export default defineConfig({
  base: './',
  plugins: [words(), leanSocket(), offline(), compression({ include: /\.(js|css|svg)$/ })],
  css: { postcss: { plugins: [cssFallbacks] } },
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([browser, version]) => browser + version),
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, files, { hostType }) => (hostType === 'html' ? files : worthPreloading(files)),
    },
    rolldownOptions: {
      checks: { pluginTimings: false },
      // Classes are lowered for Safari 15, and plain assignments need no helpers.
      transform: { assumptions: { setPublicClassFields: true } },
      output: { codeSplitting: { groups: CHUNKS } },
    },
  },
  server: { port: 3000, proxy: { '/api': DEV_SERVER, '/socket.io': DEV_SERVER } },
});
