import type { VNode } from 'preact';
import type { Mark } from '../../protocol/constants/group.ts';
import { MARK_SHAPES } from '../ui/raid-marks.ts';

export function RaidMark({ mark }: { mark: Mark }): VNode {
  const [colour, path] = MARK_SHAPES[mark];
  return (
    <svg class="follow-mark" viewBox="-1 -1 18 18" role="img" aria-label={mark}>
      <path d={path} fill={colour} fill-rule="evenodd" />
    </svg>
  );
}
