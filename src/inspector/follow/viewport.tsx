import { effect, type ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Surroundings } from '../../gateway/topics/surroundings.ts';
import { Empty } from '../ui/empty.tsx';
import { IconButton } from '../ui/icon-button.tsx';
import { useKeys } from '../ui/keys.ts';
import { isDark } from '../ui/theme.ts';
import { useSize } from '../ui/use-size.ts';
import { useTopic } from '../use-topic.ts';
import { Plates } from './plates.tsx';
import { Stage } from './stage.ts';
import { steer } from './steering.ts';
import { UnitFrames } from './unit-frames.tsx';

interface ViewportProps {
  name: string;
  seen: ReadonlySignal<Surroundings | undefined>;
}

export function Viewport({ name, seen }: ViewportProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(box);
  const happenings = useTopic('happenings', { bot: name }).state;
  const [stage, setStage] = useState<Stage>();
  const [lacksWebGl, setLacksWebGl] = useState(false);
  const [showsNavmesh, setShowsNavmesh] = useState(false);
  useKeys('3D view, once it has the focus', [
    { keys: ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'], does: 'Orbit' },
    { keys: ['+', '-'], does: 'Zoom' },
    { keys: ['Home'], does: 'Go back behind the bot' },
  ]);

  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const made = Stage.on(element);
    setStage(made);
    setLacksWebGl(!made);
    if (!made) return;
    steer(element, made);
    const sighting = new IntersectionObserver((entries) =>
      made.setVisible(entries.at(-1)?.isIntersecting ?? true),
    );
    sighting.observe(element);
    const stopWaking = isDark.subscribe(() => made.wake());
    return () => {
      stopWaking();
      sighting.disconnect();
      made.dispose();
    };
  }, []);
  useEffect(() => effect(() => stage?.show(seen.value, happenings.value)), [stage, seen, happenings]);
  useEffect(() => stage?.resize(size), [stage, size]);
  useEffect(() => stage?.showNavmesh(showsNavmesh), [stage, showsNavmesh]);

  if (lacksWebGl) {
    return (
      <Empty icon="cube" title="No 3D view here">
        This browser has no WebGL 2. The map shows the same from above.
      </Empty>
    );
  }
  const recentre = (): void => {
    stage?.camera.reset();
    stage?.wake();
  };
  const toggleFullScreen = (): void =>
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : box.current?.parentElement?.requestFullscreen());
  return (
    <div class="follow-viewport" ref={box}>
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label={`What ${name} sees. The arrow keys orbit, and plus and minus zoom.`}
      />
      {stage && <Plates captions={stage.captions} />}
      <UnitFrames seen={seen} />
      {stage?.hasFailed.value && (
        <p class="follow-notice" role="status">
          Some of the ground did not load.
        </p>
      )}
      <div class="follow-tools">
        <IconButton
          icon="layers"
          label="Show the navmesh"
          isPressed={showsNavmesh}
          onClick={() => setShowsNavmesh(!showsNavmesh)}
        />
        <IconButton icon="target" label="Go back behind the bot" onClick={recentre} />
        {document.fullscreenEnabled && (
          <IconButton icon="fit" label="Full screen" onClick={toggleFullScreen} />
        )}
      </div>
    </div>
  );
}
