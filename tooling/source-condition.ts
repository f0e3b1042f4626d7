import { defaultClientConditions, defaultServerConditions, type UserConfig } from 'vite';

/** The export condition that points a workspace package at its source, so nothing needs a build first. */
export const SOURCE_CONDITION = 'carom-source';

/** Vite settings that resolve workspace packages to their source. */
export const resolveToSource: UserConfig = {
  resolve: { conditions: [SOURCE_CONDITION, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE_CONDITION, ...defaultServerConditions] } },
};
