/** The oldest browsers that Carom supports. Every bundle's syntax is lowered to theirs. */
const OLDEST = { chrome: '109', firefox: '115', safari: '15.4', ios: '15.4' };

/** For Vite's `build.target`. */
export const BUILD_TARGET = Object.entries(OLDEST).map(([name, version]) => name + version);

/** For Rsbuild. */
export const BROWSERSLIST = Object.entries(OLDEST).map(
  ([name, version]) => `${name} >= ${version}`,
);
