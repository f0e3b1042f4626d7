import type { Nodes, Root } from 'mdast';
import { visit } from 'unist-util-visit';

function textOf(node: Nodes): string {
  if ('value' in node) return node.value;
  return 'children' in node ? node.children.map(textOf).join('') : '';
}

/** Gives each cell the name of its column, which `manual.css` shows when a phone stacks the row. */
export function remarkStackedTables(): (tree: Root) => void {
  return (tree) => {
    visit(tree, 'table', (table) => {
      table.data = { hProperties: { className: ['stacked'] } };
      const [head, ...rows] = table.children;
      const names = head?.children.map(textOf) ?? [];
      // A term and its meaning need no names.
      if (names.length <= 2) return;
      for (const [column, cell] of rows.flatMap(({ children }) => [...children.entries()])) {
        if (column > 0 && names[column]) cell.data = { hProperties: { dataColumn: names[column] } };
      }
    });
  };
}
