/** The build fills it in, from scripts/message-keys.ts. */
declare const CAROM_OTHER_MESSAGE_KEYS: readonly string[];

/** The keys of the kit's texts beyond the sweeps', whether or not this script holds those texts. */
export const OTHER_KEYS: readonly string[] = CAROM_OTHER_MESSAGE_KEYS;
