'use client';

import type { Step } from '@carom/core';
import { useEffect, type ReactElement } from 'react';
import { useHighlight } from '../picture/context.ts';
import { isUpright, termColor } from '../sweep/terms.ts';
import { INHERITED } from '../theme/palette.ts';
import { useWordsFrom } from '../words/LocaleProvider.tsx';
import { SWEEP_TEXTS } from '../words/sweep/index.ts';
import { formulaOf, type Token } from './formula-of.ts';
import { keepingKeys } from './keys.ts';

function Piece({ token: { kind, term, text } }: { readonly token: Token }): ReactElement {
  const [lit, setLit] = useHighlight();
  const { say } = useWordsFrom(SWEEP_TEXTS);
  if (!term) return kind === 'variable' ? <i>{text}</i> : <span>{text}</span>;

  const lighting = {
    style: { color: INHERITED[termColor(term)] },
    'data-lit': lit === term ? '' : undefined,
    onPointerEnter: () => setLit(term),
    onPointerLeave: () => setLit(null),
  };
  if (kind === 'number') return <span {...lighting}>{text}</span>;
  return (
    <button
      type="button"
      className="carom-term"
      data-term={term}
      data-upright={isUpright(term) ? '' : undefined}
      title={say(`term.${term}`)}
      onClick={() => setLit(term)}
      onFocus={() => setLit(term)}
      onBlur={() => setLit(null)}
      {...lighting}
      {...keepingKeys(/^( |Enter)$/)}
    >
      {text}
    </button>
  );
}

/** A step's formula with its numbers. Each term lights its mark in the picture, and is lit by it. */
export function Formula({ step }: { readonly step: Step }): ReactElement | null {
  const equations = formulaOf(step, useWordsFrom(SWEEP_TEXTS));
  const [, setLit] = useHighlight();
  // A term that goes away while it is pointed at never hears the pointer leave.
  useEffect(() => () => setLit(null), [step.id, setLit]);
  if (equations.length === 0) return null;
  return (
    <div className="carom-formula">
      {equations.map((sides, row) => (
        <div key={`${step.id}.${row}`}>
          {sides.map((tokens, side) => (
            <span key={side} className="carom-side">
              {tokens.map((token, index) => (
                <Piece key={index} token={token} />
              ))}
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}
