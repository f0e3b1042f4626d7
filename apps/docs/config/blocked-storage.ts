import type { RspressPlugin } from '@rspress/core';

const READ = /localStorage\.getItem\('[\w-]+'\)/g;

/** The script that picks light or dark reads storage unguarded, and throws where that is blocked. */
export function blockedStorage(): RspressPlugin {
  return {
    name: 'carom-blocked-storage',
    builderConfig: {
      plugins: [
        {
          name: 'carom-blocked-storage',
          setup(api) {
            api.modifyHTML((html: string) =>
              html.replace(READ, '(() => { try { return $&; } catch { return null; } })()'),
            );
          },
        },
      ],
    },
  };
}
