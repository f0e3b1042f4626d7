import { basename, join, resolve } from 'node:path';
import type { Plugin } from 'vite';

export const PACKAGE_DIR = resolve(import.meta.dirname, '..');

/** What stands in for React and react-konva. */
export interface Runtime {
  /** The folder whose dependencies are used, from this package. */
  readonly folder: string;
  readonly swaps: Readonly<Record<string, string>>;
  /** Modules of the kit, and the neighbour that stands in for each. */
  readonly kitModules?: Readonly<Record<string, string>>;
}

/**
 * The one that ships. It is Preact 10, since 11 creates each element with its parent's custom element
 * registry, which Chromium refuses once a shadow root has moved to another document.
 */
export const PREACT: Runtime = {
  folder: '.',
  swaps: {
    react: './scripts/preact-compat.ts',
    'react/jsx-runtime': 'preact/compat/jsx-runtime',
    'react-dom': 'preact/compat',
    'react-dom/client': 'preact/compat/client',
  },
  kitModules: { 'current.ts': 'plain.tsx', 'later.ts': 'at-once.ts' },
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
export function withRuntime({ folder, swaps, kitModules }: Runtime): Plugin {
  const importer = join(PACKAGE_DIR, folder, 'package.json');
  return {
    name: 'carom-runtime',
    enforce: 'pre',
    resolveId(id, from) {
      const name = basename(id);
      const standIn =
        id.startsWith('.') && from?.includes('/packages/react/src/') && kitModules?.[name];
      if (standIn) return this.resolve(id.replace(name, standIn), from);
      if (!/^(react|react-dom|react-konva|konva)($|\/)/.test(id)) return null;
      return this.resolve(swaps[id] ?? id, importer);
    },
  };
}
