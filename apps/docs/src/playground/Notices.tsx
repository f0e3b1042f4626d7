import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { linkOf, LONGEST_LINK } from './scene/link.ts';
import { useEditor } from './state/context.ts';
import { canExplain, MOST_EXPLAINED } from './state/look.ts';
import { ErrorText } from './ui/ErrorText.tsx';
import { Tool } from './ui/Tool.tsx';
import { useText } from './words.ts';

export function Notices(): ReactElement {
  const [{ problem, notice, scene }, dispatch] = useEditor();
  const text = useText();
  return (
    <div className="pg-notices">
      {problem && (
        <div className="pg-problem">
          <p role="alert">
            <b>{text.problems[problem.source](problem.name ?? '')}</b>{' '}
            <ErrorText error={problem.error} scene={problem.scene} />
          </p>
          <Tool
            label={text.dismiss}
            icon={<X />}
            onClick={() => dispatch({ type: 'set', problem: null })}
          />
        </div>
      )}
      {notice && (
        <div className="pg-problem pg-news">
          <output>{notice(text)}</output>
          <Tool
            label={text.dismiss}
            icon={<X />}
            onClick={() => dispatch({ type: 'set', notice: null })}
          />
        </div>
      )}
      {!canExplain(scene) && <p className="pg-note">{text.tooLargeToExplain(MOST_EXPLAINED)}</p>}
      {linkOf(scene).length > LONGEST_LINK && <p className="pg-note">{text.tooLongForLink}</p>}
    </div>
  );
}
