import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ClassId } from '../../atlas/classes.ts';
import { Icon } from '../ui/icon.tsx';
import { Segments } from '../ui/segments.tsx';
import { choices, choose, LAYERS, type Layer } from './layers.ts';
import { ACTIVITY_TOKENS } from './things.ts';

const COLOURINGS = [
  { id: 'class', label: 'Class' },
  { id: 'activity', label: 'Activity' },
] as const;

const LEGENDS = {
  class: Object.keys(ClassId).map((name) => [name, name]),
  activity: Object.entries(ACTIVITY_TOKENS),
};

export function LayerMenu(): VNode {
  const [isOpen, setOpen] = useState(false);
  const chosen = choices.value;
  const opener = useRef<HTMLButtonElement>(null);
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !isOpen) return;
    event.preventDefault();
    setOpen(false);
    opener.current?.focus();
  };
  return (
    <div class="map-float map-tools">
      <button
        ref={opener}
        onKeyDown={closeOnEscape}
        type="button"
        class="icon-button"
        aria-label="Layers"
        title="Layers"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon name="layers" />
      </button>
      {isOpen && (
        <fieldset class="map-float map-layers" onKeyDown={closeOnEscape} aria-label="Layers">
          {(Object.keys(LAYERS) as Layer[]).map((layer) => (
            <label key={layer}>
              <input
                type="checkbox"
                checked={chosen[layer]}
                onChange={() => choose({ [layer]: !chosen[layer] })}
              />
              {LAYERS[layer]}
            </label>
          ))}
          <div class="map-colouring">
            <span class="caption">Colour by</span>
            <Segments
              label="Colour bots by"
              options={COLOURINGS}
              selected={chosen.colouring}
              onSelect={(colouring) => choose({ colouring })}
            />
          </div>
          <ul class="map-legend">
            {LEGENDS[chosen.colouring].map(([name, token]) => (
              <li key={name}>
                <i class="map-dot" style={{ color: `var(--${token})` }} />
                {name}
              </li>
            ))}
          </ul>
        </fieldset>
      )}
    </div>
  );
}
