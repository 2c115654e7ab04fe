import type { Atlas } from '../../atlas/atlas.ts';
import { zonesNamed } from '../../travel/zones.ts';
import { hundredths } from './draw.ts';
import { type Hours, type Persona, type Tastes, TRAIT_NAMES, type Trait, type Voice } from './persona.ts';

/** What the operator says of one persona, or of all. The rest stays as it was drawn. */
export interface Sketch {
  /** A value, or the range that the drawn one is fitted into. */
  traits?: Partial<Record<Trait, number | [least: number, most: number]>>;
  /** Each kind that is given replaces the drawn tastes of that kind. Zones go by name or id. */
  tastes?: Partial<Omit<Tastes, 'zones'> & { zones: Record<string, number> }>;
  voice?: Partial<Voice>;
  hours?: Hours;
  side?: number;
}

/** What the operator says of the whole roster's personas. */
export interface PersonaPolicy extends Sketch {
  /** Bots under `auto` play in their own hours. */
  keepHours?: boolean;
}

/** Throws an `InputError` for a zone that the world lacks. */
export const zoneTastesIn = (atlas: Atlas, { tastes }: Sketch): Tastes['zones'] | undefined =>
  tastes?.zones &&
  Object.fromEntries(
    Object.entries(tastes.zones).flatMap(([typed, taste]) =>
      zonesNamed(atlas, typed, 'tastes.zones').map((id) => [id, taste]),
    ),
  );

/** A drawn persona as some sketches have it. The later sketch wins. */
export function shaped(drawn: Persona, atlas: Atlas, ...sketches: Sketch[]): Persona {
  const persona = { ...drawn, traits: { ...drawn.traits } };
  for (const sketch of sketches) {
    for (const trait of TRAIT_NAMES) {
      const wanted = sketch.traits?.[trait];
      if (wanted === undefined) continue;
      const [least, most] = typeof wanted === 'number' ? [wanted, wanted] : wanted;
      persona.traits[trait] = hundredths(least + drawn.traits[trait] * (most - least));
    }
    const zones = zoneTastesIn(atlas, sketch) ?? persona.tastes.zones;
    persona.tastes = { ...persona.tastes, ...sketch.tastes, zones };
    persona.voice = { ...persona.voice, ...sketch.voice };
    persona.hours = sketch.hours ?? persona.hours;
    persona.side = sketch.side ?? persona.side;
  }
  return persona;
}
