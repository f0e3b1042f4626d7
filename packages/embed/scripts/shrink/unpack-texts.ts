// The one file of this folder that ships. packed-texts.ts writes what it reads.

/** A translation's texts, under the keys of the English ones. An empty one was left out. */
export function unpackTexts(en: object, packed: string): Record<string, string> {
  const texts = packed
    .replace(/~(\w+)~/g, (_, run: string) =>
      run.replace(/.../g, (digits) => String.fromCharCode(parseInt(digits, 36))),
    )
    .split('|');
  return Object.fromEntries(
    Object.keys(en).flatMap((key, index) => (texts[index] ? [[key, texts[index]]] : [])),
  );
}
