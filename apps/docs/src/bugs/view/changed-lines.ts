import { diffArrays } from 'diff';

export interface CodeLine {
  readonly text: string;
  readonly owner: 'faulty' | 'mended' | 'both';
  /** Whether it differs, or stands next to a line that does. */
  readonly isNear: boolean;
}

function linesOf(source: string): string[] {
  return source
    .replace(/^import [^]*?;\r?\n/gm, '')
    .trim()
    .split(/\r?\n/);
}

/** Two versions of a file as one list of lines, without the imports. */
export function changedLines(faulty: string, mended: string): CodeLine[] {
  const lines = diffArrays(linesOf(faulty), linesOf(mended)).flatMap(
    ({ value, added, removed }) => {
      const owner: CodeLine['owner'] = added ? 'mended' : removed ? 'faulty' : 'both';
      return value.map((text) => ({ text, owner }));
    },
  );
  return lines.map((line, index) => ({
    ...line,
    isNear: lines.slice(Math.max(0, index - 1), index + 2).some(({ owner }) => owner !== 'both'),
  }));
}
