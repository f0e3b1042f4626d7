'use client';

import { Button } from '@carom/react';
import { useId, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { optionTexts } from '../describe/outcome.ts';
import type { DrawnQuestion } from '../format/types.ts';
import type { Boxes } from './boxes.ts';
import { useActivityWords } from './use-words.ts';
import { Wording } from './Wording.tsx';

interface EntryProps {
  readonly question: DrawnQuestion;
  readonly boxes: Boxes;
  readonly texts: readonly string[];
  readonly isOver: boolean;
  /** The id of the question's text. */
  readonly askedId: string;
  readonly onEdit: (texts: string[]) => void;
  readonly onCheck: () => void;
  readonly children: ReactNode;
}

/** There is no <form>, so that an activity can stand inside a page's own. A slide deck hears no keys. */
export function onEnter(submit: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (!['Tab', 'Escape'].includes(event.key)) event.stopPropagation();
    // The Enter that closes a Chinese input method is not meant for the page.
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    submit();
  };
}

/** Where a response is typed or picked, and checked. Nothing leaves when it ends, so the focus is kept. */
export function Entry(props: EntryProps): ReactElement {
  const { question, boxes, texts, isOver, askedId, onEdit, onCheck } = props;
  const words = useActivityWords();
  const group = useId();
  const options = optionTexts(question, words);
  return (
    <>
      {options.length > 0 && (
        <div
          className="carom-options"
          role="radiogroup"
          aria-labelledby={askedId}
          aria-readonly={isOver}
        >
          {options.map((text, index) => (
            <label key={index} className="carom-option" data-chosen={texts[0] === `${index}`}>
              <input
                type="radio"
                name={group}
                checked={texts[0] === `${index}`}
                onChange={() => onEdit([`${index}`])}
                onKeyDownCapture={onEnter(onCheck)}
              />
              <Wording text={text} />
            </label>
          ))}
        </div>
      )}
      <div className="carom-row carom-entry">
        {boxes.labels.map((label, index) => (
          <label key={index} className="carom-box">
            {label}
            {/* A phone's number pad has no minus sign, so this is a plain text box. */}
            <input
              type="text"
              autoComplete="off"
              autoCapitalize="off"
              spellCheck={false}
              enterKeyHint="done"
              aria-describedby={askedId}
              readOnly={isOver}
              value={texts[index] ?? ''}
              onChange={({ currentTarget: { value } }) =>
                onEdit(texts.map((text, at) => (at === index ? value : text)))
              }
              onKeyDownCapture={onEnter(onCheck)}
            />
            {boxes.unit}
          </label>
        ))}
        <span className="carom-main">
          <Button onClick={onCheck} disabled={isOver}>
            {words.say('exercise.check')}
          </Button>
        </span>
        {props.children}
      </div>
    </>
  );
}
