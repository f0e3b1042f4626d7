/** The comments of the code that pages show, by their English. Here they need no change. */
export const words: Readonly<Record<string, string>> = {};
