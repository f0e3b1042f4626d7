import { parseSync, Visitor, type ESTree } from 'vite';

/** A property's name, at a place in a script. */
export interface Mention {
  readonly name: string;
  readonly start: number;
}

/** A method, a getter, or a field that holds a function. */
export interface Method extends Mention {
  readonly end: number;
}

/** How a script uses the names of properties. */
export interface Properties {
  readonly read: Mention[];
  readonly written: Mention[];
  /** Every word of its strings, since any may become a key. */
  readonly quoted: Mention[];
  /** The keys that it builds in place, as in ``props[`on${name}`]``. */
  readonly built: RegExp[];
  readonly methods: Method[];
}

export function propertiesIn(script: string): Properties {
  const found: Properties = { read: [], written: [], quoted: [], built: [], methods: [] };
  const note = (list: Mention[], key: ESTree.Node, isComputed: boolean): void => {
    if (!isComputed && key.type === 'Identifier') list.push({ name: key.name, start: key.start });
  };
  const quote = (text: string, start: number): void => {
    for (const name of text.match(/[\w$]+/g) ?? []) found.quoted.push({ name, start });
  };
  const noteKeys = (list: Mention[], nodes: readonly ESTree.Node[]): void => {
    for (const node of nodes) if (node.type === 'Property') note(list, node.key, node.computed);
  };
  const noteMember = (node: ESTree.MethodDefinition | ESTree.PropertyDefinition): void => {
    const { key, computed, value, start, end } = node;
    note(found.written, key, computed);
    if (!computed && key.type === 'Identifier' && value?.type.endsWith('FunctionExpression'))
      found.methods.push({ name: key.name, start, end });
  };
  new Visitor({
    MemberExpression({ property, computed }) {
      note(found.read, property, computed);
      if (property.type !== 'TemplateLiteral') return;
      const fixed = property.quasis.map(({ value }) => value.raw.replace(/\W/g, '\\W'));
      if (fixed.join('').length > 1) found.built.push(new RegExp(`^${fixed.join('.*')}$`));
    },
    ObjectPattern: (node) => noteKeys(found.read, node.properties),
    ObjectExpression: (node) => noteKeys(found.written, node.properties),
    MethodDefinition: noteMember,
    PropertyDefinition: noteMember,
    Literal: ({ value, start }) => typeof value === 'string' && quote(value, start),
    TemplateElement: ({ value, start }) => quote(value.cooked ?? value.raw, start),
  }).visit(parseSync('script.js', script).program);
  return found;
}

export const namesOf = (mentions: readonly Mention[]): string[] => mentions.map(({ name }) => name);
