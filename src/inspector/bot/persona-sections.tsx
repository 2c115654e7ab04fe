import './persona-sections.css';
import type { VNode } from 'preact';
import { TRAIT_NAMES, TRAITS } from '../../decision/persona/persona.ts';
import type { PersonaInWords } from '../../decision/persona/words.ts';
import { capitalised } from '../ui/format.ts';
import { Section } from './section.tsx';

const MEMORIES_SHOWN = 8;

export function PersonaSections(persona: PersonaInWords): VNode {
  const { traits, voice, hours, likes, dislikes, friends, acquaintances, memories } = persona;
  const facts = {
    Likes: likes.join(', '),
    Dislikes: dislikes.join(', '),
    Voice: [voice.tone, voice.isCasual && 'casual', voice.about].filter(Boolean).join(', '),
    Hours: hours,
    Friends: friends.join(', '),
  };
  return (
    <>
      <Section title="Persona" note={capitalised(persona.adjectives.slice(0, 3).join(', ') || 'average')}>
        {TRAIT_NAMES.map((trait) => (
          <li key={trait} class="persona-trait" title={`${trait} ${traits[trait]}`}>
            <span class={traits[trait] < 0.5 ? '' : 'muted'}>{TRAITS[trait][0]}</span>
            <span class="persona-scale" role="img" aria-label={`${trait} ${traits[trait]}`}>
              <span style={{ left: `${100 * traits[trait]}%` }} />
            </span>
            <span class={traits[trait] > 0.5 ? '' : 'muted'}>{TRAITS[trait][1]}</span>
          </li>
        ))}
        {Object.entries(facts).map(
          ([label, text]) =>
            text && (
              <li key={label} class="persona-fact">
                <span class="muted">{label}</span>
                <span>{text}</span>
              </li>
            ),
        )}
      </Section>
      {memories.length > 0 && (
        <Section title="Memories" note={acquaintances > 0 ? `Has met ${acquaintances}` : undefined}>
          {memories.slice(0, MEMORIES_SHOWN).map((memory, place) => (
            <li key={place}>{capitalised(memory)}</li>
          ))}
        </Section>
      )}
    </>
  );
}
