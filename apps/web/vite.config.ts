import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { cssFallbacks } from './build/css-fallbacks.ts';
import { offline } from './build/offline.ts';
import { OLDEST_BROWSERS } from './build/oldest-browsers.ts';
import { words } from './build/words/plugin.ts';

const DEV_SERVER = { target: 'http://127.0.0.1:3001', ws: true };

export default defineConfig({
  base: './',
  plugins: [words(), offline(), compression({ include: /\.(js|css|svg)$/ })],
  css: { postcss: { plugins: [cssFallbacks] } },
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([browser, version]) => browser + version),
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  server: { port: 3000, proxy: { '/api': DEV_SERVER, '/socket.io': DEV_SERVER } },
});
