import type { Atlas } from '../src/atlas/atlas.ts';
import { LoadBudget } from './load-budget.ts';
import { Navigation } from './navigation.ts';
import { Physics } from './physics.ts';

/** An atlas's tiles in memory. One fleet and its embedded realm can share them, since no answer depends on who asks. */
export interface Geometry {
  navigation: Navigation;
  physics: Physics;
  loads: LoadBudget;
}

export async function loadGeometry(atlas: Atlas): Promise<Geometry> {
  const loads = new LoadBudget();
  return {
    navigation: await Navigation.load(atlas, { loads }),
    physics: await Physics.load(atlas, { loads }),
    loads,
  };
}
