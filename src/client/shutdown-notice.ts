const SECONDS_IN: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400 };
const FROM_THE_RIGHT = Object.values(SECONDS_IN);

/**
 * The time in a realm's shutdown notice: "1 Minute(s) 30 Second(s)." from CMaNGOS, "1 Minute 30 Seconds."
 * from vMaNGOS, and "1:30" from MaNGOS Zero. A text that holds no time means at once.
 */
export function secondsInNotice(text: string): number {
  const amounts = [...text.matchAll(/(\d{1,9})\s*([smhd])?/gi)].reverse();
  return amounts.reduce(
    (sum, [, amount, unit], place) =>
      sum + Number(amount) * (unit ? SECONDS_IN[unit.toLowerCase()] : (FROM_THE_RIGHT[place] ?? 0)),
    0,
  );
}
