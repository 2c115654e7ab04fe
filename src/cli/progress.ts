export const progressOnStderr =
  () =>
  (text: string): void => {
    process.stderr.write(`${text}\n`);
  };
