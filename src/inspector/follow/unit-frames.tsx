import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { SeenUnit } from '../../gateway/map/sights.ts';
import type { Surroundings } from '../../gateway/topics/surroundings.ts';
import { linkTo, route } from '../route.ts';
import { Meter } from '../ui/meter.tsx';
import { colourOf } from './plates.tsx';
import { RaidMark } from './raid-mark.tsx';

/** A raid's frames would cover the picture. */
const MOST_FRAMES = 10;

/** The same view of another bot. */
export const linkToFollow = (bot: string): string => linkTo({ ...route.value, bot });

const noteOn = ({ isGhost, health, level, rank }: SeenUnit): string =>
  isGhost ? 'ghost' : health === 0 ? 'dead' : `${level}${rank ? '+' : ''}`;

function UnitFrame({ unit, isSelf }: { unit: SeenUnit; isSelf?: boolean }): VNode {
  const { name = unit.class ?? unit.kind, health, mana, mark } = unit;
  const Frame = unit.isBot && !isSelf ? 'a' : 'div';
  return (
    <Frame
      class="follow-frame"
      href={Frame === 'a' ? linkToFollow(name) : undefined}
      aria-current={isSelf || undefined}
    >
      <span class="follow-frame-name" style={{ color: colourOf(unit) }}>
        {mark && <RaidMark mark={mark} />}
        <bdi class="clipped">{name}</bdi>
        <small>{noteOn(unit)}</small>
      </span>
      <Meter label="Health" value={unit.isGhost ? 0 : health} />
      {mana !== undefined && <Meter label="Mana" value={mana} tone="mana" />}
    </Frame>
  );
}

/** The bot with its group, and its target. */
export function UnitFrames({ seen }: { seen: ReadonlySignal<Surroundings | undefined> }): VNode | null {
  const { units = {}, self = '', absent = {} } = seen.value ?? {};
  const bot = units[self];
  if (!bot) return null;
  const members = Object.entries(units).filter(([key, { isMember }]) => isMember && key !== self);
  const target = units[bot.target ?? ''];
  const others = [
    ...members.map(([key, unit]) => <UnitFrame key={key} unit={unit} />),
    ...Object.entries(absent).map(([key, { name, health, isOnline }]) => (
      <div key={key} class="follow-frame" data-absent>
        <span class="follow-frame-name">
          <bdi class="clipped">{name}</bdi>
          <small>{isOnline ? 'away' : 'offline'}</small>
        </span>
        <Meter label="Health" value={health} />
      </div>
    )),
  ];
  return (
    <div class="follow-frames">
      <section aria-label="Party">
        <UnitFrame unit={bot} isSelf />
        {others.slice(0, MOST_FRAMES - 1)}
      </section>
      {target && target !== bot && (
        <section aria-label="Target">
          <UnitFrame unit={target} />
        </section>
      )}
    </div>
  );
}
