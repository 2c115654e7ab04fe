import { styleText } from 'node:util';
import {
  type Block,
  type Result,
  type Span,
  spansOf,
  type Text,
  wordsOf,
} from '../../gateway/console/result.ts';
import { safeJson } from '../safe-json.ts';
import { type Cell, printable, table } from '../table.ts';

interface Screen {
  hasColour: boolean;
  columns: number;
}

const STYLES = { muted: 'dim', good: 'green', bad: 'red', live: 'yellow', strong: 'bold' } as const;
const NARROWEST_COLUMN = 30;

const plain = (text: Text): string => printable(spansOf(text).map(wordsOf).join(''));
const cellOf = (text: Text): Cell => (typeof text === 'number' ? text : plain(text));

function wrapped(text: string, width: number): string[] {
  if (text.length <= width || width < NARROWEST_COLUMN) return [text];
  return (text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, 'g')) ?? []) as string[];
}

function linesOfBlock(block: Block, { hasColour, columns }: Screen): string[] {
  // Whether to colour is decided already.
  const paint = (style: keyof typeof STYLES | undefined, text: string): string =>
    hasColour && style ? styleText(STYLES[style], text, { validateStream: false }) : text;
  const painted = (span: Span): string =>
    paint(typeof span !== 'object' ? undefined : 'bot' in span ? 'strong' : span.tone, plain(span));

  if (block.kind === 'line') return [spansOf(block.text).map(painted).join('')];
  if (block.kind === 'heading') return [paint('strong', plain(block.text))];
  if (block.kind === 'table') {
    const [head, ...rows] = table([
      block.columns.map((name) => name.toUpperCase()),
      ...block.rows.map((row) => row.map(cellOf)),
    ]);
    return [paint('muted', head), ...rows];
  }
  const width = Math.max(...block.facts.map(([label]) => plain(label).length)) + 2;
  return block.facts.flatMap(([label, value]) =>
    wrapped(plain(value), columns - width).map((part, index) =>
      `${paint(typeof label === 'string' ? 'muted' : 'strong', (index === 0 ? plain(label) : '').padEnd(width))}${part}`.trimEnd(),
    ),
  );
}

/** A blank line stands before each heading and table but the first. */
export const linesOf = (blocks: Block[], screen: Screen): string[] =>
  blocks.flatMap((block, index) => {
    const standsApart =
      block.kind === 'heading' || (block.kind === 'table' && blocks[index - 1]?.kind !== 'heading');
    return [...(index > 0 && standsApart ? [''] : []), ...linesOfBlock(block, screen)];
  });

export const jsonLine = (data: unknown): string => safeJson(JSON.stringify(data ?? null));

export function print(lines: string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
}

export const screen = (): Screen => ({
  hasColour: process.stdout.isTTY && process.stdout.hasColors(),
  columns: process.stdout.columns || Number.POSITIVE_INFINITY,
});

/** As JSON, a part of an answer that is a list has a line for each item. */
export function printResult({ data, blocks }: Result, asJson: boolean, isPart = false): void {
  if (!asJson) print(linesOf(blocks, screen()));
  else print((isPart && Array.isArray(data) ? data : [data]).map(jsonLine));
}
