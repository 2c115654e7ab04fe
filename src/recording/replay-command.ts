// The page imports this file, so it imports nothing.

/** Double quotes are what the shells of every system share. */
export const commandToOpen = (path: string): string =>
  `botsys replay ${/^[\w./:-]+$/.test(path) ? path : `"${path}"`} --inspect`;
