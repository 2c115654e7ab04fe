import type { VNode } from 'preact';
import { type Block, type Span, spansOf, type Text } from '../../gateway/console/result.ts';
import { BotLink } from '../ui/bot-link.tsx';
import { openConsole } from './drawer-state.ts';

const LONG_TABLE_ROWS = 10;

function Piece({ span }: { span: Span }): VNode | string {
  if (typeof span !== 'object') return String(span);
  if ('bot' in span) return <BotLink name={span.bot} of={span.class} />;
  const { text, tone, command } = span;
  if (command)
    return (
      <button
        type="button"
        class="console-typer"
        title={`Type: ${command}`}
        onClick={() => openConsole(command)}
      >
        {text}
      </button>
    );
  return <span class={tone && `console-${tone}`}>{text}</span>;
}

const pieces = (text: Text): VNode[] => spansOf(text).map((span, at) => <Piece key={at} span={span} />);

function Table({ columns, rows }: Extract<Block, { kind: 'table' }>): VNode {
  const classes = columns.map((_, at) =>
    rows.some((row) => typeof row[at] === 'number') ? 'console-number' : undefined,
  );
  return (
    <table class={rows.length > LONG_TABLE_ROWS ? 'console-table console-long' : 'console-table'}>
      <thead>
        <tr>
          {columns.map((name, at) => (
            <th key={at} scope="col" class={classes[at]}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={place}>
            {row.map((cell, at) => (
              <td key={at} class={classes[at]}>
                {pieces(cell)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Answer({ block }: { block: Block }): VNode {
  if (block.kind === 'table') return <Table {...block} />;
  if (block.kind === 'heading') return <h3>{pieces(block.text)}</h3>;
  if (block.kind === 'line') return <p>{pieces(block.text)}</p>;
  return (
    <dl class="console-facts">
      {block.facts.map(([label, value], at) => (
        <div key={at}>
          <dt>{pieces(label)}</dt>
          <dd>{pieces(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
