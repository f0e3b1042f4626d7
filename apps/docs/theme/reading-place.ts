import { useEffect } from 'react';

// What a page has in every language, in the same order. Text between two of them differs in length.
const LANDMARKS = '.rp-doc :is(h1, h2, h3, .task, .opening, .carom-exercise), .home h2';

const SETTLING_MS = 1500;

interface Place {
  readonly route: string;
  readonly landmark: number;
  /** How far below the top of the window it stood. */
  readonly top: number;
}

let noted: Place | null = null;

const topsOfLandmarks = (): number[] =>
  Array.from(document.querySelectorAll(LANDMARKS), (each) => each.getBoundingClientRect().top);

/** Notes where the reader is, to be found again on the translation at `route`. */
export function noteReadingPlace(route: string): void {
  const tops = topsOfLandmarks();
  const distances = tops.map((top) => Math.abs(top - window.innerHeight / 4));
  const landmark = distances.indexOf(Math.min(...distances));
  noted = window.scrollY > 0 ? { route, landmark, top: tops[landmark] ?? 0 } : null;
}

/** On arriving at a translation, scrolls to the place that was noted. */
export function useReadingPlace(route: string): void {
  useEffect(() => {
    const place = noted;
    noted = null;
    if (place?.route !== route) return undefined;
    const restore = (): void => {
      const top = topsOfLandmarks()[place.landmark] ?? place.top;
      window.scrollTo({ top: window.scrollY + top - place.top, behavior: 'instant' });
    };
    // The page's text and figures settle over a few frames, and each may move the place.
    const observer = new ResizeObserver(restore);
    const stop = new AbortController();
    stop.signal.addEventListener('abort', () => observer.disconnect());
    for (const type of ['wheel', 'pointerdown', 'keydown']) {
      window.addEventListener(type, () => stop.abort(), { capture: true, signal: stop.signal });
    }
    const timer = setTimeout(() => stop.abort(), SETTLING_MS);
    observer.observe(document.body);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [route]);
}
