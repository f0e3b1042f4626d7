import { numberAt, SCENE_FIELDS, type Scene } from '@carom/core';

/** A stretch of a question's text. The `text` of TeX has no dollar signs round it. */
export interface TextPart {
  readonly text: string;
  readonly isTex: boolean;
}

// As in Pandoc, TeX hugs its dollar signs and no digit follows it, so "$5 or $6" stays prose.
const TEX =
  /\\\$|\$\$((?:\\[^]|[^\\$])+)\$\$|\$(?!\s)((?:\\[^]|[^\\$])*?(?:\\[^]|[^\s\\$]))\$(?!\d)/g;
const BRACES = /(\\[a-zA-Z]+|[_^}])?\{([a-zA-Z]{3,}(?:\.[^\s.{}\\]+)*)(?=\})/g;

/** Splits text into prose and TeX. In prose, `\$` is a dollar sign. */
export function splitText(text: string): TextPart[] {
  const parts: TextPart[] = [];
  let [prose, from] = ['', 0];
  for (const { 0: whole, 1: display, 2: tex = display, index } of text.matchAll(TEX)) {
    prose += text.slice(from, index);
    from = index + whole.length;
    if (tex === undefined) {
      prose += '$';
    } else {
      parts.push({ text: prose, isTex: false }, { text: tex, isTex: true });
      prose = '';
    }
  }
  parts.push({ text: prose + text.slice(from), isTex: false });
  return parts.filter((part) => part.text !== '');
}

/** A lone word is a path only if it is a number of the scene, and not a name, as in `\text{friction}`. */
function isPath(name: string, before: string): boolean {
  const isName = /^(_|\\text|\\math|\\operatorname)/.test(before);
  return name.includes('.') || (!isName && SCENE_FIELDS.fields[name]?.type === 'number');
}

/**
 * Puts the scene's numbers in place of their paths. TeX's arguments keep their braces.
 *
 * @throws CaromError for a path at which the scene has no number.
 */
export function fillText(text: string, scene: Scene): string {
  let [filled, from] = ['', 0];
  let wasArgument = false;
  for (const { 0: whole, 1: before = '', 2: name = '', index } of text.matchAll(BRACES)) {
    const isArgument: boolean = before !== '' && (index >= from || wasArgument);
    if (!isPath(name, before)) continue;
    const number = String(numberAt(scene, name));
    filled += text.slice(from, index + before.length) + (isArgument ? `{${number}}` : number);
    from = index + whole.length + 1;
    wasArgument = isArgument;
  }
  return filled + text.slice(from);
}
