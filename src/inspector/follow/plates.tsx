import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { SeenUnit } from '../../gateway/map/sights.ts';
import { classColour } from '../ui/bot-link.tsx';
import type { Captions, Plate, Spot } from './captions.ts';
import { RaidMark } from './raid-mark.tsx';

export const colourOf = (unit: SeenUnit): string =>
  unit.class ? classColour(unit.class) : `var(--follow-${unit.attitude})`;

const placed = ({ x, y }: Spot): { translate: string } => ({
  translate: `calc(${x}px - 50%) calc(${y}px - 100%)`,
});

function NamePlate({ plate }: { plate: Plate }): VNode {
  const { figure, isSelf, isTarget, isNamed, hasBar, castShare, speech } = plate;
  const { unit, cast } = figure;
  return (
    <div
      class="follow-plate"
      data-role={isSelf ? 'self' : isTarget ? 'target' : hasBar ? undefined : 'bystander'}
      style={{ color: colourOf(unit), ...placed(plate) }}
    >
      {speech && (
        <q class="follow-speech" data-manner={speech.manner}>
          {speech.text}
        </q>
      )}
      <span class="follow-name">
        {unit.mark && <RaidMark mark={unit.mark} />}
        {isNamed && <bdi class="clipped">{unit.name}</bdi>}
        {isNamed && !unit.isMember && <small>{`${unit.level}${unit.rank ? '+' : ''}`}</small>}
      </span>
      {hasBar && (
        <span class="follow-bar">
          <i style={{ width: `${unit.health}%` }} />
        </span>
      )}
      {cast && (
        <span class="follow-cast">
          <i style={{ width: `${100 * (castShare ?? 0)}%` }} />
          <span class="clipped">{cast.spell}</span>
        </span>
      )}
    </div>
  );
}

/** The words that move with the picture. */
export function Plates({ captions }: { captions: ReadonlySignal<Captions> }): VNode {
  const { plates, floaters } = captions.value;
  return (
    <div class="follow-plates" aria-hidden="true">
      {plates.map((plate) => (
        <NamePlate key={plate.figure.key} plate={plate} />
      ))}
      {floaters.map((floater) => (
        <span
          key={`floater ${floater.key}`}
          class="follow-floater"
          data-tone={floater.tone}
          data-critical={floater.isCritical || undefined}
          style={{ opacity: floater.opacity, ...placed(floater) }}
        >
          {floater.text}
        </span>
      ))}
    </div>
  );
}
