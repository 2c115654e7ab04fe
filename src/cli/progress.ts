const REDRAW_MS = 100;
const NEW_LINE_MS = 2000;

/** Shows `label done/total` on standard error: redrawn in place in a terminal, or else a line now and then. */
export function progressOnStderr(): (label: string, done: number, total: number) => void {
  const { isTTY } = process.stderr;
  let shown = { label: '', atMs: 0 };
  return (label, done, total) => {
    const atMs = performance.now();
    const isDue = atMs - shown.atMs >= (isTTY ? REDRAW_MS : NEW_LINE_MS);
    if (!isDue && label === shown.label && done < total) return;
    shown = { label, atMs };
    const line = `${label} ${done}/${total}`;
    process.stderr.write(isTTY ? `${line}\x1b[K${done < total ? '\r' : '\n'}` : `${line}\n`);
  };
}
