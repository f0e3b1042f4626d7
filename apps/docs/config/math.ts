/// <reference types="mdast-util-math" />
/// <reference types="mdast-util-to-hast" />
import type { RspressPlugin } from '@rspress/core';
import type { Root } from 'mdast';
import rehypeKatex, { type Options } from 'rehype-katex';
import remarkMath from 'remark-math';
import { visit } from 'unist-util-visit';

/** `\along` and its like set a word upright, in the colour that it has in the figures. */
export const TERMS = ['along', 'moveBack', 'height', 'closing'];

const KATEX: Options = {
  macros: {
    ...Object.fromEntries(
      TERMS.map((term) => [`\\${term}`, `\\htmlClass{term-${term}}{\\text{${term}}}`]),
    ),
    '\\vec': '\\htmlClass{term-#1}{\\boldsymbol{#1}}',
  },
  trust: ({ command }) => command === '\\htmlClass',
  strict: (code) => (code === 'htmlExtension' ? 'ignore' : 'warn'),
};

/** Left as they are, `$$` blocks become code, which the highlighter takes before KaTeX can. */
function remarkDisplayMath(): (tree: Root) => void {
  return (tree) => {
    visit(tree, 'math', (node) => {
      node.data = {
        hName: 'div',
        hProperties: { className: ['math-display'] },
        hChildren: [{ type: 'text', value: node.value }],
      };
    });
  };
}

export const MATH_PLUGINS = {
  remarkPlugins: [remarkMath, remarkDisplayMath],
  rehypePlugins: [[rehypeKatex, KATEX]],
} satisfies RspressPlugin['markdown'];

/** Typesets `$…$` and `$$…$$` when the site is built. */
export function math(): RspressPlugin {
  return {
    name: 'carom-math',
    markdown: MATH_PLUGINS,
  };
}
