import type { ClassName } from '../src/atlas/classes.ts';
import type { Client } from '../src/client/client.ts';
import type { Unit } from '../src/client/world-view.ts';

/** `enemy` is absent outside a fight. */
export type Condition = (client: Client, enemy: Unit | undefined) => boolean;

/** One line of a priority list. Whether it is aimed at the enemy or the caster comes from the atlas. */
export interface Line {
  /** The id of the first rank; the best rank known is cast. */
  spell: number;
  /** Only while whoever it is aimed at lacks its aura. */
  keepUp: boolean;
  when: Condition | undefined;
}

export interface Profile {
  class: ClassName;
  spec: string;
  /** In a fight, the first line that can be cast is. With none, the character uses its weapon. */
  rotation: Line[];
  /** Between fights, before sitting down: healing and conjuring. */
  rest: Line[];
  /** Between fights, after `rest`. */
  buffs: Line[];
}

export const cast = (spell: number, options: { when?: Condition } = {}): Line => ({
  spell,
  keepUp: false,
  when: options.when,
});

export const keepUp = (spell: number, options: { when?: Condition } = {}): Line => ({
  ...cast(spell, options),
  keepUp: true,
});
