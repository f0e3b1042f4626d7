import { arch, availableParallelism, cpus, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { manifestIn, peerVersions, ROOT } from '../run/prepare.ts';
import type { Section } from './types.ts';

/** When, on what and with which versions the figures were taken. */
export function machineText(sections: readonly Section[]): string {
  const hardware = [
    cpus()[0]?.model.trim() ?? 'an unknown processor',
    `${availableParallelism()} cores`,
    `${Math.round(totalmem() / 2 ** 30)} GB`,
    `${type()} ${arch()}`,
  ];
  const versions = [
    `Carom ${manifestIn(join(ROOT, 'packages', 'core'))?.version}`,
    `Node ${process.versions.node}`,
    ...sections.flatMap((section) => section.versions ?? []),
    ...Object.entries(peerVersions()).map(([name, version]) => `${name} ${version}`),
  ];
  const day = new Date().toISOString().slice(0, 10);
  return `Measured on ${day}: ${hardware.join(', ')}.\n\nVersions: ${versions.join(', ')}.`;
}
