import type { VNode } from 'preact';
import type { Gazetteer } from '../../gateway/map/gazetteer.ts';
import { amend } from '../route.ts';
import { formatCount } from '../ui/format.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { useKeys } from '../ui/keys.ts';
import { heightsOf } from './ground/sheet.ts';
import { showsNavmesh } from './ground/sheets.ts';
import { LayerMenu } from './layer-menu.tsx';
import { choices } from './layers.ts';
import type { Drawing, Surface } from './surface.ts';
import type { Wish } from './whereabouts.ts';

const ZOOM_STEP = 1.6;
const MOST_BAR_PIXELS = 110;
/** A dungeon that rises by less has one floor. */
const LEAST_RISE_YARDS = 15;

function ScaleBar({ scale }: { scale: number }): VNode {
  const most = MOST_BAR_PIXELS / scale;
  const tens = 10 ** Math.floor(Math.log10(most));
  const yards = tens * ([5, 2].find((times) => times * tens <= most) ?? 1);
  return (
    <span class="map-scale" style={{ width: `${yards * scale}px` }}>
      {formatCount(yards)} yd
    </span>
  );
}

function FloorChoice({
  floors,
  floorZ,
  isChosen,
}: {
  floors: number[][];
  floorZ?: number;
  isChosen: boolean;
}): VNode | null {
  const [lowest, highest] = heightsOf(floors);
  if (!(highest - lowest >= LEAST_RISE_YARDS)) return null;
  return (
    <div class="map-float map-tools">
      <input
        type="range"
        class="map-floor"
        aria-label="Height of the floor shown"
        title="Height of the floor shown"
        min={lowest}
        max={highest}
        value={floorZ ?? highest}
        onInput={({ currentTarget }) => amend({ z: currentTarget.value })}
      />
      <IconButton
        icon="party"
        label="Show the floor that the bots are on"
        disabled={!isChosen}
        onClick={() => amend({ z: undefined })}
      />
    </div>
  );
}

interface ControlsProps {
  surface: Surface;
  drawing: Drawing;
  gazetteer?: Gazetteer;
  wish: Wish;
  error?: string;
}

export function Controls({
  surface,
  drawing: { view, floorZ },
  gazetteer,
  wish,
  error,
}: ControlsProps): VNode {
  const zoomIn = (): void => surface.zoomBy(ZOOM_STEP);
  const zoomOut = (): void => surface.zoomBy(1 / ZOOM_STEP);
  useKeys('Map', [
    { keys: ['+', '='], does: 'Zoom in', run: zoomIn },
    { keys: ['-'], does: 'Zoom out', run: zoomOut },
    { keys: ['0'], does: 'Show the whole map', run: () => surface.fit() },
  ]);
  const trouble = error ?? surface.sheets.error.value;
  const isMeshHidden = choices.value.navmesh && gazetteer && !gazetteer.floors && !showsNavmesh(view);
  return (
    <>
      <div class="map-controls">
        <LayerMenu />
        <div class="map-float map-tools">
          <IconButton icon="plus" label="Zoom in" onClick={zoomIn} />
          <IconButton icon="minus" label="Zoom out" onClick={zoomOut} />
          <IconButton icon="fit" label="Show the whole map" onClick={() => surface.fit()} />
        </div>
        {gazetteer?.floors && (
          <FloorChoice floors={gazetteer.floors} floorZ={floorZ} isChosen={wish.floorZ !== undefined} />
        )}
      </div>
      <ScaleBar scale={view.scale} />
      {(trouble || isMeshHidden) && (
        <p class="map-float map-note" role={trouble ? 'alert' : 'status'}>
          {trouble ? `The ground could not be drawn: ${trouble}` : 'Zoom in to see the navmesh'}
        </p>
      )}
    </>
  );
}
