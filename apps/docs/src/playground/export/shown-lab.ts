import type { Lab } from '@carom/react';

/** The laboratory of the run on screen, from which the Export dialog takes its pictures. */
export const shownLab: { current: Lab | null } = { current: null };
