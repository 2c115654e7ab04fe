export type DefinitionKind = 'Activity' | 'command' | 'profile';

export interface Definition {
  kind: DefinitionKind;
  /** Its stack leads to where the thing was written. */
  origin: Error;
}

const definitions = new WeakMap<object, Definition>();

/** Marks what a `define` function returns, so that it can be told from a script's other exports. */
export function defined<Thing extends object>(kind: DefinitionKind, thing: Thing): Thing {
  definitions.set(thing, { kind, origin: new Error(kind) });
  return thing;
}

export const definitionBehind = (thing: unknown): Definition | undefined => definitions.get(thing as object);
