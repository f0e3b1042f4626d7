import { checkLimit } from './limits.ts';

/** The properties that bear on what is imported. */
const PROPERTIES = [
  'display',
  'visibility',
  'opacity',
  'fill',
  'fill-opacity',
  'fill-rule',
  'transform',
  'transform-origin',
  'clip-path',
  'mask',
] as const;

export type Style = Partial<Record<(typeof PROPERTIES)[number], string>>;

interface Declaration {
  readonly name: keyof Style;
  readonly value: string;
  /** Of two for one property, the greater wins, and then the later. */
  readonly weight: number;
  readonly order: number;
}

const INLINE = 1e9;
const IMPORTANT = 2e9;

function withoutComments(css: string): string {
  return css.replace(/\/\*[^]*?(\*\/|$)/g, '');
}

function declarationsOf(block: string, weight: number, order: number): Declaration[] {
  return block.split(';').flatMap((text) => {
    const [key = '', rest = ''] = text.split(':');
    const name = PROPERTIES.find((property) => property === key.trim().toLowerCase());
    const [value = '', important] = rest.split('!');
    return name ? [{ name, value, weight: weight + (important ? IMPORTANT : 0), order }] : [];
  });
}

/** Each rule's selectors and block. At-rules, such as `@media` and `@import`, are left out. */
function rulesOf(css: string): [string, string][] {
  const rules: [string, string][] = [];
  let [depth, start, open] = [0, 0, 0];
  for (const { 0: mark, index } of css.matchAll(/[{};]/g)) {
    if (mark === '{' && depth++ === 0) open = index;
    if (mark === '}' && depth > 0 && --depth === 0) {
      rules.push([css.slice(start, open).trim(), css.slice(open + 1, index)]);
    }
    if (depth === 0) start = index + 1;
  }
  return rules.filter(([selectors]) => !selectors.startsWith('@'));
}

function specificityOf(selector: string): number {
  const count = (pattern: RegExp): number => selector.match(pattern)?.length ?? 0;
  return 1e6 * count(/#/g) + 1e3 * count(/[.[:]/g) + count(/(^|[\s>+~])[a-z]/gi);
}

function matching(root: Element, selector: string): Element[] {
  try {
    return Array.from(root.ownerDocument.querySelectorAll(selector));
  } catch {
    // A browser, too, passes over a selector that it cannot read.
    return [];
  }
}

/**
 * Reads a file's style sheets, and gives an element's own style. The browser cannot be asked, since
 * it styles only what is in a page, where the file could load things.
 */
export function readStyles(root: Element): (element: Element) => Style {
  const sheets = Array.from(root.querySelectorAll('style'), (style) => style.textContent);
  // By element, or by the name of a class, which is all that drawing programs write.
  const ruled = new Map<Element | string, Map<string, Declaration>>();
  let searches = 0;
  for (const [order, [selectors, block]] of rulesOf(withoutComments(sheets.join('\n'))).entries()) {
    const declarations = declarationsOf(block, 0, order);
    const latest = [...new Map(declarations.map((one) => [one.name, one])).values()];
    for (const selector of latest.length > 0 ? selectors.split(',') : []) {
      const name = /^\.([\w-]+)$/.exec(selector.trim())?.[1];
      if (!name) checkLimit('selectors', ++searches);
      const specificity = specificityOf(selector);
      for (const target of name ? [name] : matching(root, selector)) {
        const winners = ruled.get(target) ?? new Map<string, Declaration>();
        for (const one of latest) {
          const weight = one.weight + specificity;
          if (weight >= (winners.get(one.name)?.weight ?? 0))
            winners.set(one.name, { ...one, weight });
        }
        ruled.set(target, winners);
      }
    }
  }

  function styleOf(element: Element): Style {
    const declarations = [
      ...PROPERTIES.map((name) => ({
        name,
        value: element.getAttribute(name),
        weight: -1,
        order: 0,
      })),
      ...[element, ...Array.from(element.classList)].flatMap((key) => [
        ...(ruled.get(key)?.values() ?? []),
      ]),
      ...declarationsOf(withoutComments(element.getAttribute('style') ?? ''), INLINE, 0),
    ].sort((a, b) => a.weight - b.weight || a.order - b.order);
    const style: Style = {};
    for (const { name, value } of declarations) {
      if (value) style[name] = value.trim().toLowerCase();
      if (style[name] === 'inherit') delete style[name];
    }
    return style;
  }

  const known = new Map<Element, Style>();
  return (element) => {
    const style = known.get(element) ?? styleOf(element);
    known.set(element, style);
    return style;
  };
}
