export type Cell = string | number;

/** Text from a server or a file, with nothing left that could steer a terminal. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]+/gu, ' ');

/** Lines of aligned columns. A column that holds numbers is aligned to the right. */
export function table(rows: Cell[][]): string[] {
  const texts = rows.map((row) => row.map((cell) => printable(String(cell))));
  const columns = (rows[0] ?? []).map((_, column) => ({
    width: texts.reduce((widest, row) => Math.max(widest, row[column].length), 0),
    isNumeric: rows.some((row) => typeof row[column] === 'number'),
  }));
  return texts.map((row) =>
    columns
      .map(({ width, isNumeric }, column) =>
        isNumeric ? row[column].padStart(width) : row[column].padEnd(width),
      )
      .join('  ')
      .trimEnd(),
  );
}
