/** The reverse of a table of codes. */
export const namesOf = <Name extends string>(codes: Record<Name, number>): Map<number | undefined, Name> =>
  new Map(Object.entries<number>(codes).map(([name, code]) => [code, name as Name]));
