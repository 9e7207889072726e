import type { Plugin } from 'vite';

/** The page hands socket.io two transports of its own, and every message is text. */
const UNUSED: Record<string, string> = {
  'engine.io-client/build/esm/transports/index.js': 'export const transports = {};',
  'engine.io-parser/build/esm/contrib/base64-arraybuffer.js': 'export function decode() {}',
  'socket.io-parser/build/esm/is-binary.js': 'export const isBinary = () => false, hasBinary = isBinary;',
  'socket.io-parser/build/esm/binary.js':
    'export function deconstructPacket() {} export function reconstructPacket() {}',
};

/** Leaves out of the page the parts of socket.io's client that it never runs. */
export function leanSocket(): Plugin {
  return {
    name: 'lean-socket',
    apply: 'build',
    transform: {
      filter: { id: /\/node_modules\/(engine|socket)\.io-(client|parser)\// },
      handler: (code, id) => ({
        code: UNUSED[id.split('/node_modules/').at(-1) ?? ''] ?? code,
        moduleSideEffects: false,
        map: null,
      }),
    },
  };
}
