import { clamp } from './clamp.ts';
import './meter.css';
import type { VNode } from 'preact';
import type { Tone } from './badge.tsx';

interface MeterProps {
  label: string;
  value: number;
  /** 100 by default. */
  max?: number;
  /** `health` is good, and bad when low. */
  tone?: Tone | 'health' | 'experience';
}

const LOW_SHARE = 0.35;

/** A thin bar that fills the width it is given. */
export function Meter({ label, value, max = 100, tone = 'health' }: MeterProps): VNode {
  const share = max > 0 ? clamp(value / max) : 0;
  const token = tone === 'health' ? (share < LOW_SHARE ? 'bad' : 'good') : tone;
  return (
    <span class="meter" role="img" aria-label={`${label} ${Math.round(100 * share)}%`}>
      <span style={{ background: `var(--${token}-fill, var(--${token}))`, transform: `scaleX(${share})` }} />
    </span>
  );
}
