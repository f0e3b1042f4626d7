import type { Adapter } from './types.ts';

// By path, so that nothing outside peers/ needs the peers installed in order to compile.
const MODULES = {
  Carom: './carom.ts',
  'bare formula': './bare-formula.ts',
  planck: '../peers/planck/default.ts',
  'planck, tight': '../peers/planck/tight.ts',
  Rapier: '../peers/rapier.ts',
  'Box2D v3': '../peers/box2d/adapter.ts',
  'Box2D v3, t alone': '../peers/box2d/mover.ts',
  Matter: '../peers/matter.ts',
} as const;

export type Engine = keyof typeof MODULES;

/** Loads one engine, and returns the part of its adapter that is asked for. */
export async function load<Part extends keyof Adapter>(
  engine: Engine,
  part: Part,
): Promise<NonNullable<Adapter[Part]>> {
  const { adapter }: { adapter: Adapter } = await import(MODULES[engine]);
  const found = adapter[part];
  if (!found) throw new Error(`The adapter of ${engine} has no "${part}"`);
  return found;
}
