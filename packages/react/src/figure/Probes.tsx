'use client';

import { memo, useRef, type ReactElement } from 'react';
import { useBrowserLayoutEffect } from '../hooks/use-browser-layout-effect.ts';
import { INHERITED, TONES, type Palette } from '../theme/palette.ts';

function read(probes: Element): Palette | null {
  const styles = Array.from(probes.children, (probe) => getComputedStyle(probe));
  const [words, symbols] = styles;
  if (!words?.color || !symbols) return null;
  return {
    ...INHERITED,
    ...Object.fromEntries(TONES.map((tone, index) => [tone, styles[index]?.color])),
    font: words.fontFamily,
    mathFont: symbols.fontFamily,
  };
}

interface ProbesProps {
  readonly onRead: (palette: Palette) => void;
  /** A hidden element has no transitions, so the theme is read again whenever this changes. */
  readonly occasion: unknown;
}

/** Reads the theme's variables for the canvas, at once and whenever one changes. */
export const Probes = memo(function Probes({ onRead, occasion }: ProbesProps): ReactElement {
  const probes = useRef<HTMLSpanElement>(null);
  useBrowserLayoutEffect(() => {
    const element = probes.current;
    if (!element) return undefined;
    const report = (event?: Event): void => {
      event?.stopPropagation();
      const palette = read(element);
      if (palette) onRead(palette);
    };
    report();
    element.addEventListener('transitionend', report);
    return () => element.removeEventListener('transitionend', report);
  }, [onRead, occasion]);

  return (
    <span ref={probes} aria-hidden>
      {TONES.map((tone, index) => (
        <span
          key={tone}
          className="carom-probe"
          style={{
            color: INHERITED[tone],
            fontFamily: index === 1 ? INHERITED.mathFont : undefined,
          }}
        />
      ))}
    </span>
  );
});
