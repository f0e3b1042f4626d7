import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

export interface EditorOptions {
  readonly parent: HTMLElement;
  readonly code: string;
  readonly label: string;
  readonly onChange: (code: string) => void;
  readonly onRun: () => void;
}

export interface Editor {
  /** Replaces the text, as one step that can be undone. */
  setCode(code: string): void;
  selectLine(line: number): void;
  focusAt(offset: number): void;
  destroy(): void;
}

// The colours of the lessons' code, light and dark.
const COLORS = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--shiki-token-comment)' },
  { tag: tags.keyword, color: 'var(--shiki-token-keyword)' },
  { tag: [tags.number, tags.null, tags.bool], color: 'var(--shiki-token-constant)' },
  { tag: tags.string, color: 'var(--shiki-token-string-expression)' },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName)],
    color: 'var(--shiki-token-function)',
  },
]);

/** CodeMirror. Tab is left alone, so that a keyboard is never trapped in it. */
export function createEditor({ parent, code, label, onChange, onRun }: EditorOptions): Editor {
  const run = (): boolean => {
    onRun();
    return true;
  };
  const opening = EditorState.create({
    doc: code,
    extensions: [
      keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap, ...historyKeymap]),
      history(),
      lineNumbers(),
      highlightActiveLineGutter(),
      indentOnInput(),
      bracketMatching(),
      javascript(),
      syntaxHighlighting(COLORS),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': label }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onChange(state.doc.toString());
      }),
    ],
  });
  const view = new EditorView({ parent, state: opening });
  return {
    setCode(insert) {
      if (insert === view.state.doc.toString()) return;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
    },
    selectLine(line) {
      const { from, to } = view.state.doc.line(Math.min(Math.max(line, 1), view.state.doc.lines));
      view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
      view.focus();
    },
    focusAt(anchor) {
      view.dispatch({ selection: { anchor } });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
