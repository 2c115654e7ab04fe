import type { Atlas } from '../../src/atlas/atlas.ts';
import { type Content, emptyContent } from '../../src/atlas/content.ts';
import { byId } from '../../src/atlas/import/rows.ts';

/** Some rows for some of a world's tables. */
export type Rows = Partial<Omit<Content, 'realm'>>;

export const oneOfEachId = <Row extends { id: number }>(rows: Row[]): Row[] => [...byId(rows).values()];

/** Appends each addition's rows to the tables of their names. */
export function withRows(content: Content, additions: Rows[]): Content {
  const tables: Record<string, unknown> = { ...content };
  for (const [name, rows] of additions.flatMap(Object.entries)) tables[name] = [tables[name], rows].flat();
  return tables as unknown as Content;
}

export function allTablesOf(atlas: Atlas): Content {
  const names = ['realm', ...Object.keys(emptyContent())] as (keyof Content)[];
  return Object.fromEntries(names.map((name) => [name, atlas.table(name)])) as unknown as Content;
}
