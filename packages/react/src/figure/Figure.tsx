'use client';

import { useMemo, useRef, useState, type ReactElement } from 'react';
import { DEFAULT_ASPECT_RATIO } from '../drawing/view.ts';
import { asError, attempt } from '../attempt.ts';
import { useHydrated } from '../hooks/use-hydrated.ts';
import { useDeferred } from '../hooks/deferred.ts';
import { LIVE_PARTS } from '../later.ts';
import { renderer } from '../renderers/current.ts';
import { Styles } from './Styles.tsx';
import { LocaleProvider, useWordsFrom } from '../words/LocaleProvider.tsx';
import { FIGURE_TEXTS } from '../words/figure/index.ts';
import { Announced } from '../picture/Announced.tsx';
import {
  GestureContext,
  HighlightContext,
  NumbersSlotContext,
  type Highlight,
} from '../picture/context.ts';
import { framingOf } from '../drawing/framing.ts';
import { ErrorNotice } from './ErrorNotice.tsx';
import { KEEPING_SLIDES } from './keep-slides.ts';
import { LivePicture } from './LivePicture.tsx';
import type { FigureProps } from './props.ts';
import { StillPicture } from './StillPicture.tsx';

/**
 * A picture that fills its container's width, with a status line and a footer under it.
 * Its children are drawn by Konva, and as SVG on a server, on paper and until Konva has loaded.
 */
export function Figure(props: FigureProps): ReactElement {
  const { title, status = '', footer, children } = props;
  const hydrated = useHydrated();
  const [served] = useState(!hydrated);
  const live = useDeferred(renderer.library) !== undefined && hydrated;
  // Alongside Konva, and not after it.
  useDeferred(LIVE_PARTS);
  const words = useWordsFrom(FIGURE_TEXTS, props);
  const [moving, setMoving] = useState(false);
  const [lit, setLit] = useState<string | null>(null);
  const highlight = useMemo((): Highlight => [lit, setLit], [lit]);
  const [thrown, setThrown] = useState<unknown>(null);
  const numbersSlot = useRef<HTMLDivElement>(null);

  const { value: framing, error: badView } = attempt(() => framingOf(props));
  const error = props.error ?? badView ?? (thrown === null ? null : asError(thrown));
  const base = (!error && props.baseLayer) || undefined;
  const quiet = Boolean(props.hideStatus || !status || error);

  const picture =
    framing &&
    (live ? (
      <LivePicture
        framing={framing}
        panZoom={Boolean(props.panZoom && !error)}
        onViewChange={props.onViewChange}
        pointer={props}
        base={base}
        onGesture={setMoving}
        onError={setThrown}
      >
        {props.error ? null : children}
      </LivePicture>
    ) : (
      !error && (
        <StillPicture framing={framing} served={served} base={base}>
          {children}
        </StillPicture>
      )
    ));

  return (
    <div
      className={props.className ? `carom ${props.className}` : 'carom'}
      style={props.style}
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- pages restyle <figure> freely
      role="figure"
      aria-label={props.label || title || words.say('figure.name')}
      lang={words.locale}
      data-theme={props.theme}
      {...KEEPING_SLIDES}
    >
      <Styles />
      <LocaleProvider locale={props.locale} messages={props.messages}>
        <HighlightContext.Provider value={highlight}>
          <GestureContext.Provider value={moving}>
            <div className="carom-body">
              {title && <div className="carom-title">{title}</div>}
              {props.header}
              <div
                className="carom-frame"
                style={{ aspectRatio: `${framing?.aspectRatio ?? DEFAULT_ASPECT_RATIO}` }}
              >
                <NumbersSlotContext.Provider value={numbersSlot}>
                  {picture}
                </NumbersSlotContext.Provider>
                {error && (
                  <ErrorNotice error={error} text={props.error ? props.errorText : undefined} />
                )}
              </div>
              <div ref={numbersSlot} />
              <div className="carom-below">
                {/* oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- it is a prop here */}
                <Announced role="status" text={error ? '' : status} unseen={quiet} />
                {footer}
              </div>
            </div>
          </GestureContext.Provider>
        </HighlightContext.Provider>
      </LocaleProvider>
    </div>
  );
}
