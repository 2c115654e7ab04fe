import './tree.css';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Readable } from '../../gateway/bot/readable.ts';
import { formatClock } from '../ui/format.ts';

const INLINE_LENGTH = 46;
const HOLDS_TIME = /(^at|At|By|deadline|until|since|Until)Ms$/;

const NEVER: Record<string, string> = { Infinity: 'never', '-Infinity': 'not yet', 0: '0' };

function textOf(name: string, value: Readable): string {
  if (Array.isArray(value)) return `[${value.map((item) => textOf('', item)).join(', ')}]`;
  if (typeof value === 'object') {
    const fields = Object.entries(value).map(([key, field]) => `${key} ${textOf(key, field)}`);
    return `{${fields.join(', ')}}`;
  }
  return HOLDS_TIME.test(name) ? (NEVER[String(value)] ?? formatClock(Number(value), 2)) : String(value);
}

function Field({ name, value }: { name: string; value: Readable }): VNode {
  const text = textOf(name, value);
  const first = useRef(text);
  const hasChanged = useRef(false);
  hasChanged.current ||= text !== first.current;
  // A new key restarts the animation that marks a change.
  const row = (
    <>
      <span class="tree-name">{name}</span>
      <span key={text} class="tree-value" data-changed={hasChanged.current} title={text}>
        {text}
      </span>
    </>
  );
  if (typeof value !== 'object' || text.length <= INLINE_LENGTH) return <li class="tree-row">{row}</li>;
  return (
    <li>
      <details>
        <summary class="tree-row">{row}</summary>
        <Tree value={value} />
      </details>
    </li>
  );
}

/** Plain data, with what has changed since it was first shown marked. */
export function Tree({ value }: { value: Readable }): VNode {
  const fields = Object.entries(typeof value === 'object' ? value : { value });
  return (
    <ul class="tree">
      {fields.map(([name, field]) => (
        <Field key={name} name={name} value={field} />
      ))}
      {fields.length === 0 && <li class="tree-row muted">No fields</li>}
    </ul>
  );
}
