import type { Gazetteer } from '../../gateway/map/gazetteer.ts';
import type { Intent } from '../../gateway/topics/intent.ts';
import type { Trouble } from '../../gateway/topics/troubles.ts';
import type { Vicinity } from '../../gateway/topics/vicinity.ts';
import type { Palette } from '../ui/theme.ts';
import type { Choices } from './layers.ts';
import type { Whereabouts, Wish } from './whereabouts.ts';

/** All that the map is drawn from. */
export interface Scene extends Whereabouts {
  wish: Wish;
  /** Absent until it has arrived. */
  gazetteer?: Gazetteer;
  /** Of the bots in view, when that is close. */
  vicinity?: Vicinity;
  /** Of the selected bot, if it is on this map and in this copy. */
  intent?: Intent;
  troubles: Record<string, Trouble>;
  choices: Choices;
  palette: Palette;
  isDark: boolean;
  /** The key of a `Thing` to point out. */
  pointedAt?: string;
}
