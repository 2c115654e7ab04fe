// The page imports this file, so it imports nothing.

const SECONDS_IN = { s: 1, m: 60, h: 3600 };

/** Reads `90s`, `20m`, `8h`, `1.5h` or `1h30m`, and gives nothing for other text. */
export function secondsIn(text: string): number | undefined {
  let seconds: number | undefined;
  const rest = text.toLowerCase().replace(/(\d+(?:\.\d+)?) ?([smh])/g, (_, amount, unit: 's' | 'm' | 'h') => {
    seconds = (seconds ?? 0) + amount * SECONDS_IN[unit];
    return '';
  });
  return rest.trim() === '' && Number(seconds) <= Number.MAX_SAFE_INTEGER ? seconds : undefined;
}

/** The reverse of `formatClock`, in seconds. */
export function secondsOnClock(text: string): number | undefined {
  const [, hours = 0, minutes, seconds] = /^(?:(\d{1,6}):)?(\d{1,6}):([0-5]\d(?:\.\d+)?)$/.exec(text) ?? [];
  return seconds === undefined ? undefined : Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}

/** The bots' own time: `4:05`, `1:04:05`, or with two decimals, which tell frames apart, `4:05.35`. */
export function formatClock(ms: number, decimals = 0): string {
  const whole = Math.max(0, Math.floor(ms));
  const digits = (value: number, length = 2): string => String(Math.floor(value)).padStart(length, '0');
  const hours = Math.floor(whole / 3_600_000);
  const minutes = Math.floor(whole / 60_000) % 60;
  const fraction = decimals > 0 ? `.${digits(whole % 1000, 3).slice(0, decimals)}` : '';
  return `${hours > 0 ? `${hours}:${digits(minutes)}` : minutes}:${digits((whole / 1000) % 60)}${fraction}`;
}
