import { type ReactElement, useMemo, useState } from 'react';
import { catalogue } from '../../parts/catalogue.ts';
import { useWords } from '../../parts/language.ts';
import { translateComments } from '../../parts/translate-comments.ts';
import { changedLines } from './changed-lines.ts';
import { WORDS } from './words.ts';

const COMMENTS = catalogue(
  import.meta.glob<{ words: Record<string, string> }>('../../code-comments/*.ts', { eager: true }),
);
const TAGS = { faulty: 'del', mended: 'ins', both: 'span' } as const;

/** The lines that differ between two files, with the rest on request. */
export function CodeDiff({
  faulty,
  mended,
}: {
  readonly faulty: string;
  readonly mended: string;
}): ReactElement {
  const words = useWords(WORDS);
  const [isWhole, setWhole] = useState(false);
  const comments = useWords(COMMENTS);
  const lines = useMemo(
    () => changedLines(translateComments(faulty, comments), translateComments(mended, comments)),
    [faulty, mended, comments],
  );
  return (
    <div className="code-diff">
      <div className="code-diff-head">
        <span data-owner="faulty">− {words.faulty}</span>
        <span data-owner="mended">+ {words.mended}</span>
        {lines.some(({ isNear }) => !isNear) && (
          <button type="button" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
            {isWhole ? words.changesOnly : words.wholeFunction}
          </button>
        )}
      </div>
      <pre>
        {lines.map(({ text, owner, isNear }, index) => {
          const Tag = TAGS[owner];
          if (isWhole || isNear) return <Tag key={index}>{text}</Tag>;
          const endsGap =
            lines[index + 1]?.isNear && lines.slice(0, index).some((line) => line.isNear);
          return endsGap && <span key={index}>{'  ⋯'}</span>;
        })}
      </pre>
    </div>
  );
}
