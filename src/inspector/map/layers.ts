import { effect, signal } from '@preact/signals';

const KEY = 'botsys.map';

export const LAYERS = {
  names: 'Names of places',
  landmarks: 'Landmarks',
  courses: 'Flights and ships',
  navmesh: 'Navmesh',
  creatures: 'Creatures and objects',
  routes: 'Routes',
  parties: 'Party links',
  troubles: 'Trouble spots',
} as const;

export type Layer = keyof typeof LAYERS;

export interface Choices extends Record<Layer, boolean> {
  colouring: 'class' | 'activity';
}

const USUAL: Choices = {
  names: true,
  landmarks: true,
  courses: true,
  navmesh: false,
  creatures: true,
  routes: true,
  parties: true,
  troubles: true,
  colouring: 'class',
};

/** What the operator has chosen to see. The browser remembers it. */
export const choices = signal<Choices>({ ...USUAL, ...JSON.parse(localStorage.getItem(KEY) ?? '{}') });

effect(() => localStorage.setItem(KEY, JSON.stringify(choices.value)));

export function choose(some: Partial<Choices>): void {
  choices.value = { ...choices.peek(), ...some };
}
