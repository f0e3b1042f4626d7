import type { ReactElement, ReactNode, Ref } from 'react';
import { INHERITED, resolveColor, type Color } from '../../theme/palette.ts';

export interface TableRow {
  readonly name: string;
  readonly color?: Color;
  readonly cells: readonly string[];
}

interface TableProps {
  /** Its `data-lab` attribute. */
  readonly part: string;
  readonly caption: string;
  /** One for the names, then one for each cell. */
  readonly headings: readonly string[];
  readonly rows: readonly TableRow[];
  readonly holder?: Ref<HTMLDivElement>;
  readonly children?: ReactNode;
}

export function Table({
  part,
  caption,
  headings,
  rows,
  holder,
  children,
}: TableProps): ReactElement {
  return (
    <div ref={holder} data-lab={part}>
      <b aria-hidden>{caption}</b>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it */}
      <div className="carom-scroll" tabIndex={0}>
        <table
          className="carom-table"
          style={{ maxWidth: `${12 + 8 * (headings.length - 1)}em` }}
          aria-label={caption}
        >
          <thead>
            <tr>
              {headings.map((heading, index) => (
                <th key={index} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, color, cells }, row) => (
              <tr key={row}>
                <th scope="row">
                  {color && <i style={{ background: resolveColor(color, INHERITED) }} />}
                  {name}
                </th>
                {cells.map((cell, index) => (
                  <td key={index}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {children}
    </div>
  );
}
