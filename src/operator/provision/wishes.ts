/** From `poor`, each stands at its number as an item's quality, plus one. */
export const GEAR_QUALITIES = ['none', 'poor', 'common', 'uncommon', 'rare', 'epic'] as const;

export type GearQuality = (typeof GEAR_QUALITIES)[number];

/** What an operator asks `provision` to do to a character. */
export interface Wishes {
  level?: number;
  spells?: boolean;
  /** The best quality that it may be given. */
  gear?: GearQuality;
  /** A name from the server's `game_tele` table. */
  place?: string;
}
