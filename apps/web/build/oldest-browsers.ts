/** The README names these, the build lowers syntax to them, and `public/too-old.js` turns older ones away. */
export const OLDEST_BROWSERS = { chrome: 100, safari: 15.4, firefox: 125 };
