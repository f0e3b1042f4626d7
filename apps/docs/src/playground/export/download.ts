const LONGEST_NAME = 60;
const KEEP_MS = 60_000;

/** A name that every file system takes, made from a scene's title. */
export function fileName(title: string | undefined, extension: string): string {
  const words = (title ?? '').match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['scene'];
  return `${Array.from(words.join('-')).slice(0, LONGEST_NAME).join('')}.${extension}`;
}

export function download(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // No event tells when the browser has finished reading it.
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
