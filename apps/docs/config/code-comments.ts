import { relative, sep } from 'node:path';
import type { RspressPlugin } from '@rspress/core';
import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { translateComments } from '../src/parts/translate-comments.ts';
import { LANGUAGES, loadWords } from './languages.ts';
import { PAGES_DIR } from './paths.ts';

function remarkComments(): (tree: Root, file: { path: string }) => Promise<void> {
  return async (tree, { path }) => {
    const [language = ''] = relative(PAGES_DIR, path).split(sep);
    if (!LANGUAGES.includes(language)) return;
    const comments = await loadWords<Record<string, string>>('src/code-comments', language);
    visit(tree, 'code', (node) => {
      node.value = translateComments(node.value, comments);
    });
  };
}

/** Every language shows the one file that the tests run, with its comments translated. */
export function codeComments(): RspressPlugin {
  return { name: 'carom-code-comments', markdown: { remarkPlugins: [remarkComments] } };
}
