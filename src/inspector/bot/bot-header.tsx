import './bot-header.css';
import type { ComponentProps, VNode } from 'preact';
import type { Standing } from '../../gateway/topics/charts.ts';
import { linkTo } from '../route.ts';
import { Badge } from '../ui/badge.tsx';
import { classColour } from '../ui/bot-link.tsx';
import { capitalised, formatCount, words } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { Meter } from '../ui/meter.tsx';
import { useIsReplay } from '../use-is-replay.ts';
import { ActivityForm } from './activity-form.tsx';
import { StatelyButton } from './stately-button.tsx';

function Gauge({ figure, ...meter }: ComponentProps<typeof Meter> & { figure: string }): VNode {
  return (
    <div class="bot-gauge">
      <span class="caption">{meter.label}</span>
      <span>{figure}</span>
      <Meter {...meter} />
    </div>
  );
}

export function BotHeader({ bot }: { bot: Standing }): VNode {
  const { name, level, mana, xp, nextLevelXp, life, party, trouble, session, zone } = bot;
  const isReplay = useIsReplay();
  // The server gives a ghost one point.
  const health = life === 'alive' ? bot.health : 0;
  const isPlaying = session === 'inWorld';
  return (
    <header class="panel bot-header">
      <div class="bot-name">
        <h1 style={{ color: classColour(bot.class) }}>{name}</h1>
        <span class="muted">
          {capitalised(`${level ? `level ${level} ` : ''}${words(`${bot.race} ${bot.spec} ${bot.class}`)}`)}
        </span>
      </div>
      {isPlaying && (
        <>
          <Gauge label="Health" value={health} figure={`${health}%`} />
          {mana !== undefined && <Gauge label="Mana" tone="mana" value={mana} figure={`${mana}%`} />}
          {nextLevelXp > 0 && (
            <Gauge
              label="XP"
              tone="experience"
              value={xp}
              max={nextLevelXp}
              figure={`${formatCount(xp)} / ${formatCount(nextLevelXp)}`}
            />
          )}
        </>
      )}
      <div class="bot-facts">
        {isPlaying ? (
          <a href={linkTo({ view: 'map', bot: name })} title="Show on the map">
            <Icon name="pin" /> {zone ?? 'Map'}
          </a>
        ) : (
          <Badge>{words(session)}</Badge>
        )}
        {party !== undefined && (
          <a href={linkTo({ view: 'fleet', side: 'parties' })}>
            <Icon name="party" /> Party {party}
          </a>
        )}
        {isPlaying && life !== 'alive' && <Badge tone="bad">{life}</Badge>}
        {bot.next && <Badge tone="live">{bot.next} is next</Badge>}
        {trouble && (
          <span class="clipped bot-trouble" title={trouble}>
            <Icon name="warning" /> {capitalised(trouble)}
          </span>
        )}
      </div>
      <StatelyButton name={name} viewer={bot.stately} />
      {!isReplay && <ActivityForm name={name} assignment={bot.assignment} isAuto={bot.isAuto} />}
    </header>
  );
}
