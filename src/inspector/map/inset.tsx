import type { VNode } from 'preact';
import { FollowView } from '../follow/follow-view.tsx';
import { amend, route } from '../route.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Icon } from '../ui/icon.tsx';
import { IconButton } from '../ui/icon-button.tsx';

/** The selected bot in 3D, in a corner of the map or over most of it. */
export function Inset({ name }: { name: string }): VNode {
  const { inset } = route.value;
  const isLarge = inset === 'large';
  if (inset === 'off')
    return (
      <button type="button" class="map-float map-inset-opener" onClick={() => amend({ inset: undefined })}>
        <Icon name="cube" /> 3D view
      </button>
    );
  return (
    <div class={`map-float map-inset ${isLarge ? 'map-inset-large' : ''}`}>
      <header>
        <span class="caption">3D view</span>
        <span class="push" />
        <IconButton
          icon="fit"
          label="Enlarge the 3D view"
          isPressed={isLarge}
          onClick={() => amend({ inset: isLarge ? undefined : 'large' })}
        />
        <IconButton icon="close" label="Close the 3D view" onClick={() => amend({ inset: 'off' })} />
      </header>
      <Boundary name="The 3D view">
        <FollowView name={name} />
      </Boundary>
    </div>
  );
}
