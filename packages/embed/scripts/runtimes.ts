import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';

export const PACKAGE_DIR = resolve(import.meta.dirname, '..');

/** What stands in for React and react-konva. */
export interface Runtime {
  /** The folder whose dependencies are used, from this package. */
  readonly folder: string;
  readonly swaps: Readonly<Record<string, string>>;
  /** One of the kit's renderers. Default: that on Konva. */
  readonly renderer?: 'plain';
}

/**
 * The one that ships. It is Preact 10, since 11 creates each element with its parent's custom element
 * registry, which Chromium refuses once a shadow root has moved to another document.
 */
export const PREACT: Runtime = {
  folder: '.',
  swaps: {
    react: 'preact/compat',
    'react/jsx-runtime': 'preact/compat/jsx-runtime',
    'react-dom': 'preact/compat',
    'react-dom/client': 'preact/compat/client',
  },
  renderer: 'plain',
};

/** What the kit runs on everywhere else. */
export const REACT: Runtime = { folder: '.', swaps: {} };

const WITHOUT_SHAPES = { 'react-konva': 'react-konva/es/ReactKonvaCore.js' };

/** Those that `npm run measure` weighs. */
export const RUNTIMES: Readonly<Record<string, Runtime>> = {
  'React 19, react-konva': REACT,
  'React 19, react-konva without its shapes': { folder: '.', swaps: WITHOUT_SHAPES },
  'React 18, react-konva without its shapes': {
    folder: '../../tooling/react-18',
    swaps: WITHOUT_SHAPES,
  },
  'Preact, a canvas of its own': PREACT,
};

/** Resolves every import of React and Konva to the given runtime. */
export function withRuntime({ folder, swaps, renderer }: Runtime): Plugin {
  const importer = join(PACKAGE_DIR, folder, 'package.json');
  return {
    name: 'carom-runtime',
    enforce: 'pre',
    resolveId(id, from) {
      if (renderer && /(^\.|\/renderers)\/current\.ts$/.test(id)) {
        return this.resolve(id.replace('current.ts', `${renderer}.tsx`), from);
      }
      if (!/^(react|react-dom|react-konva|konva)($|\/)/.test(id)) return null;
      return this.resolve(swaps[id] ?? id, importer);
    },
  };
}
