import type { Matrix, Outline } from '@carom/core';
import { XLINK } from './document.ts';
import { lengthOf, viewBoxOf, type Viewport } from './lengths.ts';
import { checkLimit } from './limits.ts';
import { isShape, outlineOf } from './shapes.ts';
import { readStyles, type Style } from './styles.ts';
import { fitViewBox, IDENTITY, product, transformOf, translation } from './transforms.ts';

/**
 * Why something is not in the import as it is in the picture. A `clip` is imported, but whole.
 * `external` is a `use` of another file.
 */
export type Skip = 'text' | 'image' | 'hidden' | 'clip' | 'external' | 'broken' | 'other';

/** One shape that the file draws. */
export interface Drawn {
  readonly outline: Outline;
  /** From its own user units to the file's. */
  readonly matrix: Matrix;
  readonly style: Style;
}

interface Context {
  readonly matrix: Matrix;
  readonly viewport: Viewport;
  readonly style: Style;
  /** The elements that lead here, from the root. */
  readonly trail: readonly Element[];
}

const GROUPS = new Set(['g', 'a', 'switch', 'svg', 'symbol', 'use']);
const NOT_SHAPES = new Map<string, Skip>([
  ['text', 'text'],
  ['flowRoot', 'text'],
  ['image', 'image'],
  ['foreignObject', 'other'],
]);

function inherited(style: Style): Style {
  const { visibility, fill, 'fill-opacity': opacity, 'fill-rule': rule } = style;
  return { visibility, fill, 'fill-opacity': opacity, 'fill-rule': rule };
}

/** The coordinates inside an `svg` or a `symbol`. The `use` that shows one may set its size. */
function enterViewport(element: Element, use: Element | null, context: Context): Context {
  const outer = context.viewport;
  const size = (name: 'width' | 'height'): number =>
    (use && lengthOf(use, name, outer)) ?? lengthOf(element, name, outer) ?? outer[name];
  const viewport = { width: size('width'), height: size('height') };
  const box = viewBoxOf(element);
  const matrix = product(
    context.matrix,
    translation(lengthOf(element, 'x', outer), lengthOf(element, 'y', outer)),
    box ? fitViewBox(box, viewport, element.getAttribute('preserveAspectRatio') ?? '') : IDENTITY,
  );
  return { ...context, matrix, viewport: box ?? viewport };
}

/** Goes through a file in the order in which it is painted. */
export class Walk {
  readonly drawn: Drawn[] = [];
  readonly skipped: Map<Skip, number> = new Map();
  /** The length of all the path data and lists of points. */
  characters = 0;
  readonly #root: Element;
  readonly #styleOf: (element: Element) => Style;
  #elements = 0;

  constructor(root: Element, viewport: Viewport) {
    this.#root = root;
    this.#styleOf = readStyles(root);
    const style = inherited(this.#styleOf(root));
    this.#children(root, { matrix: IDENTITY, viewport, style, trail: [root] });
  }

  skip(what: Skip): void {
    this.skipped.set(what, (this.skipped.get(what) ?? 0) + 1);
  }

  #children(parent: Element, context: Context): void {
    for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
      const isDrawn = this.#visit(child, context, null);
      if (isDrawn && parent.localName === 'switch') return;
    }
  }

  /** Says whether the element is of a kind that is painted. Definitions and metadata are not. */
  #visit(element: Element, outer: Context, use: Element | null): boolean {
    checkLimit('elements', ++this.#elements);
    checkLimit('levels', outer.trail.length);
    const name = element.localName;
    const isPainted = isShape(element) || GROUPS.has(name) || NOT_SHAPES.has(name);
    // Illustrator keeps its own data behind an extension that no browser has.
    const isForeign =
      element.namespaceURI !== this.#root.namespaceURI ||
      element.hasAttribute('requiredExtensions');
    if (!isPainted || isForeign || (name === 'symbol' && !use)) return false;

    const style = { ...outer.style, ...this.#styleOf(element) };
    const isUnseen = !GROUPS.has(name) && /hidden|collapse/.test(style.visibility ?? '');
    if (style.display === 'none' || Number.parseFloat(style.opacity ?? '') === 0 || isUnseen) {
      this.skip('hidden');
      return true;
    }
    this.characters += (style.transform ?? '').length;
    checkLimit('characters', this.characters);
    if ([style['clip-path'], style.mask].some((one) => one && one !== 'none')) this.skip('clip');
    const context: Context = {
      matrix: product(outer.matrix, transformOf(style, outer.viewport)),
      viewport: outer.viewport,
      style: inherited(style),
      trail: [...outer.trail, element],
    };
    const skip = NOT_SHAPES.get(name);
    if (skip) this.skip(skip);
    else if (isShape(element)) this.#shape(element, context);
    else if (name === 'use') this.#use(element, context);
    else if (name !== 'svg' && name !== 'symbol') this.#children(element, context);
    else this.#children(element, enterViewport(element, use, context));
    return true;
  }

  #shape(element: Element, { matrix, viewport, style }: Context): void {
    this.characters += (element.getAttribute('d') ?? element.getAttribute('points') ?? '').length;
    checkLimit('characters', this.characters);
    const outline = outlineOf(element, viewport);
    if (outline) checkLimit('shapes', this.drawn.push({ outline, matrix, style }));
  }

  #use(use: Element, context: Context): void {
    const link = (use.getAttribute('href') ?? use.getAttributeNS(XLINK, 'href') ?? '').trim();
    if (link && !link.startsWith('#')) return this.skip('external');
    const target = this.#root.ownerDocument.getElementById(link.slice(1));
    if (!target || context.trail.includes(target)) return this.skip('broken');
    const { matrix, viewport } = context;
    const shift = translation(lengthOf(use, 'x', viewport), lengthOf(use, 'y', viewport));
    this.#visit(target, { ...context, matrix: product(matrix, shift) }, use);
  }
}
