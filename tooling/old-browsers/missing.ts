// What Safari 15.4 or Firefox 115 lacks, and code is likely to reach for.

/** By path from the global object. The tour deletes these. */
export const MISSING_FEATURES = [
  'Array.prototype.toSorted',
  'Array.prototype.toReversed',
  'Array.prototype.toSpliced',
  'Array.prototype.with',
  'Array.fromAsync',
  'Object.groupBy',
  'Map.groupBy',
  'Promise.withResolvers',
  'Set.prototype.union',
  'Set.prototype.intersection',
  'Set.prototype.difference',
  'String.prototype.toWellFormed',
  'String.prototype.isWellFormed',
  'Intl.Segmenter',
  'URL.canParse',
  'URL.parse',
  'AbortSignal.any',
  'AbortSignal.timeout',
  'OffscreenCanvas',
  'CompressionStream',
  'DecompressionStream',
  'requestIdleCallback',
  'CanvasRenderingContext2D.prototype.roundRect',
  'Path2D.prototype.roundRect',
  'Document.prototype.adoptedStyleSheets',
  'ShadowRoot.prototype.adoptedStyleSheets',
  'Document.prototype.startViewTransition',
  'Element.prototype.checkVisibility',
  'Element.prototype.computedStyleMap',
  'HTMLElement.prototype.attachInternals',
  'HTMLElement.prototype.inert',
  'HTMLElement.prototype.showPopover',
  'HTMLFormElement.prototype.requestSubmit',
  'PointerEvent.prototype.getCoalescedEvents',
];

/** A style sheet may use these only behind `@supports`. */
export const MISSING_CSS = ['light-dark(', 'color-mix(', ':has(', '@container', 'subgrid'];
