import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

const DEV_SERVER = { target: 'http://127.0.0.1:3001', ws: true };

export default defineConfig({
  base: './',
  plugins: [compression({ include: /\.(js|css|svg)$/ })],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  server: { port: 3000, proxy: { '/api': DEV_SERVER, '/socket.io': DEV_SERVER } },
});
