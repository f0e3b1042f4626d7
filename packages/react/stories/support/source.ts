const SOURCES = import.meta.glob<string>('../../examples/**/*.tsx', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Story parameters that show the text of a file under `examples/` as the story's code. It has no controls. */
export function showingSource(file: string): object {
  const code = SOURCES[`../../examples/${file}`];
  if (!code) throw new Error(`There is no example named "${file}"`);
  return showingCode(code);
}

/** The same for any code. */
export function showingCode(code: string): object {
  return {
    controls: { disable: true },
    docs: { source: { code, language: 'tsx' }, canvas: { sourceState: 'shown' } },
  };
}
