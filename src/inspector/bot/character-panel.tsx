import './character-panel.css';
import type { VNode } from 'preact';
import type { Belonging, Character } from '../../decision/words/character.ts';
import { Badge, type Tone } from '../ui/badge.tsx';
import { Pending } from '../ui/empty.tsx';
import { capitalised, words } from '../ui/format.ts';
import { useTopic } from '../use-topic.ts';
import { PersonaSections } from './persona-sections.tsx';
import { Section } from './section.tsx';

/** By quality, from poor to legendary. */
const QUALITY_COLOURS = ['muted', 'text', 'good', 'link', 'warlock', 'druid'];
const WORN_OUT_PERCENT = 25;
const QUEST_TONES: Record<Character['quests'][number]['state'], Tone> = {
  'under way': 'muted',
  ready: 'good',
  failed: 'bad',
};

function Item({ name, count, quality, level, figures }: Belonging): VNode {
  return (
    <span
      class="clipped"
      style={{ color: `var(--${QUALITY_COLOURS[quality] ?? 'text'})` }}
      title={[name, `item level ${level}`, ...figures].join(', ')}
    >
      {name}
      {count > 1 && <span class="muted"> ×{count}</span>}
    </span>
  );
}

function Gear({ gear }: Character): VNode {
  return (
    <Section title="Gear" note="Item level">
      {Object.entries(gear).map(([slot, item]) => (
        <li key={slot} class="character-gear">
          <span class="muted">{capitalised(words(slot).replace(/\d$/, ''))}</span>
          <Item {...item} />
          <span class="muted clipped">
            {item.durability !== undefined && item.durability < WORN_OUT_PERCENT ? (
              <Badge tone="bad">{item.durability === 0 ? 'broken' : `${item.durability}% left`}</Badge>
            ) : (
              item.figures.join(', ')
            )}
          </span>
          <span>{item.level}</span>
        </li>
      ))}
    </Section>
  );
}

function Quests({ quests }: Character): VNode {
  return (
    <Section title="Quests" note={quests.length > 0 ? undefined : 'None'}>
      {quests.map(({ id, name, level, state, goals }) => (
        <li key={id}>
          <div class="section-line">
            <span class="clipped" title={name}>
              {name} <span class="muted">· level {level}</span>
            </span>
            <Badge tone={QUEST_TONES[state]}>{state}</Badge>
          </div>
          {state === 'under way' &&
            goals.map(({ what, done, count }, place) => (
              <div key={place} class="section-line character-goal muted">
                <span class="clipped">{capitalised(what)}</span>
                <span>{`${done}/${count}`}</span>
              </div>
            ))}
        </li>
      ))}
    </Section>
  );
}

export function CharacterPanel({ name }: { name: string }): VNode {
  const { state, error } = useTopic('character', { bot: name });
  const character = state.value;
  if (!character) return <Pending error={error.value} />;
  const { auras, bags, money, professions } = character;
  return (
    <div class="sections">
      <Section title="Auras" note={auras.length > 0 ? undefined : 'None'}>
        <li class="character-auras">
          {auras.map(({ id, name, rank, isHarmful }, place) => (
            <Badge
              key={`${id} ${place}`}
              tone={isHarmful ? 'bad' : 'good'}
              title={rank ? `Rank ${rank}` : ''}
            >
              {name}
            </Badge>
          ))}
        </li>
      </Section>
      {character.persona && <PersonaSections {...character.persona} />}
      <Gear {...character} />
      <Quests {...character} />
      {bags.map(({ name, slots, items }, place) => (
        <Section
          key={place}
          title={name}
          note={`${place === 0 ? `${money} · ` : ''}${items.length} of ${slots} slots`}
        >
          <li class="character-bag">
            {items.map((item, slot) => (
              <Item key={slot} {...item} />
            ))}
          </li>
        </Section>
      ))}
      {Object.keys(professions).length > 0 && (
        <Section title="Professions">
          {Object.entries(professions).map(([profession, points]) => (
            <li key={profession} class="section-line">
              <span>{capitalised(words(profession))}</span>
              <span>{points}</span>
            </li>
          ))}
        </Section>
      )}
    </div>
  );
}
