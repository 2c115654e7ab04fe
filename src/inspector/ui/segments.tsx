import './segments.css';
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface SegmentsProps<Id> {
  label: string;
  /** `shown` stands in for the label, which is then only spoken. */
  options: readonly { id: Id; label: string; shown?: ComponentChildren }[];
  selected: Id;
  onSelect(id: Id): void;
}

/** A choice of one among a few, side by side. */
export function Segments<Id>({ label, options, selected, onSelect }: SegmentsProps<Id>): VNode {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {options.map(({ id, label, shown = label }) => (
        <label key={label} title={label}>
          <input
            type="radio"
            name={name}
            aria-label={label}
            checked={id === selected}
            onChange={() => onSelect(id)}
          />
          {shown}
        </label>
      ))}
    </div>
  );
}
