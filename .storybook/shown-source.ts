// Storybook would print a story's minified elements. This writes a file that a reader can paste.
import * as kit from '@carom/react';
import type { StoryContext } from '@storybook/react-vite';

const LINE_LENGTH = 90;

/** A story's `parameters.madeScene`, for a scene too long to print: the code that makes it. */
interface MadeScene {
  readonly name: string;
  readonly code: string;
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function literal(value: unknown, indent: string = ''): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const keyOf = (key: string): string => (/^[a-z]\w*$/i.test(key) ? key : JSON.stringify(key));
  const items = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => (isList ? '' : `${keyOf(key)}: `) + literal(item, `${indent}  `));
  const line = isList ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
  if (items.length === 0) return isList ? '[]' : '{}';
  if (indent.length + line.length <= LINE_LENGTH && !line.includes('\n')) return line;
  const lines = items.map((item) => `${indent}  ${item},\n`).join('');
  return isList ? `[\n${lines}${indent}]` : `{\n${lines}${indent}}`;
}

function attribute([name, value]: [string, unknown]): string {
  if (value === true) return name;
  if (typeof value === 'string' && !/["&\n]/.test(value)) return `${name}="${value}"`;
  return `${name}={${literal(value, '      ')}}`;
}

/** The source of a story that is one of the kit's components, named last in its title, with args. */
export function sourceOf({ title, args, argTypes, parameters }: StoryContext): string {
  const made: MadeScene | undefined = parameters.madeScene;
  const component = title.slice(title.lastIndexOf('/') + 1);
  const { defaultValue: scene, ...props } = Object.fromEntries(
    Object.entries(args).filter(
      ([name, value]) =>
        value !== undefined &&
        typeof value !== 'function' &&
        !same(value, argTypes[name]?.ownDefault),
    ),
  );
  const [ready] =
    Object.entries(kit).find(([name, value]) => name.endsWith('_SCENE') && same(value, scene)) ??
    [];
  const isWritten = scene !== undefined && !ready;
  const sceneName = made?.name ?? ready ?? (isWritten ? 'scene' : undefined);

  const attributes = [
    ...(sceneName ? [`defaultValue={${sceneName}}`] : []),
    ...Object.entries(props).map(attribute),
  ];
  const inOneLine = `  return <${[component, ...attributes].join(' ')} />;`;
  const inLines = `  return (\n    <${component}\n${attributes.map((each) => `      ${each}\n`).join('')}    />\n  );`;
  return [
    isWritten && "import type { Scene } from '@carom/core';",
    `import { ${ready ? `${ready}, ` : ''}${component} } from '@carom/react';`,
    made?.code.trimEnd(),
    isWritten && `\nconst scene: Scene = ${literal(scene)};`,
    `\nexport function Example() {\n${inOneLine.length <= LINE_LENGTH ? inOneLine : inLines}\n}`,
  ]
    .filter(Boolean)
    .join('\n');
}
