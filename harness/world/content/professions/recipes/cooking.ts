import { dish, more } from '../products.ts';
import { FIRE, KNOWN, type RecipeRow, read, taught } from '../recipe-parts.ts';

// biome-ignore format: a recipe a line
export const COOKING: RecipeRow[] = [
  [2538, KNOWN, [1, 45, 85], 3, dish(2679, 'Seared scrag', 'meat', 0, 5), { scrag: 1 }, FIRE],
  [2540, KNOWN, [1, 45, 85], 3, dish(2681, 'Grilled chop', 'meat', 0, 6), { chop: 1 }, FIRE],
  [7751, read(7756, 40), [1, 45, 85], 3, dish(6290, 'Fried minnow', 'fish', 0, 1), { minnow: 1 }, FIRE],
  [2539, taught(2559, 50), [10, 50, 90], 3, dish(2680, 'Scrag with parsley', 'meat', 0, 10), { scrag: 1, parsley: 1 }, FIRE],
  [8607, read(8608, 240), [40, 80, 120], 3, dish(6890, 'Braised shank', 'meat', 1, 6), { shank: 1 }, FIRE],
  [7753, read(7758, 400), [50, 90, 130], 3, more(4592), { roach: 1 }, FIRE],
  [7755, read(7760, 1200), [100, 140, 180], 3, more(4593), { tench: 1 }, FIRE],
  [15853, read(15854, 1600), [125, 165, 205], 3, dish(12209, 'Brisket with parsley', 'meat', 2, 95), { brisket: 1, parsley: 1 }, FIRE],
  [3398, read(3402, 1600), [125, 175, 215], 3, dish(3727, 'Peppered rump', 'meat', 2, 125), { rump: 1, pepper: 1 }, FIRE],
  [15855, read(15857, 5000), [175, 215, 255], 3, dish(12210, 'Peppered haunch', 'meat', 3, 300), { haunch: 1, pepper: 1 }, FIRE],
  [20916, read(20921, 5000), [175, 215, 255], 3, dish(8364, 'Baked grayling', 'fish', 3, 6), { grayling: 1 }, FIRE],
  [18238, read(18250, 12000), [225, 265, 305], 3, more(6887), { bream: 1 }, FIRE],
  [18241, read(18252, 12000), [225, 265, 305], 3, dish(13930, 'Stewed pike', 'fish', 4, 5), { pike: 1 }, FIRE],
  [22480, read(22481, 12000), [225, 265, 305], 3, dish(18045, 'Sirloin with saffron', 'meat', 4, 300), { sirloin: 1, saffron: 1 }, FIRE],
  [18244, read(18256, 12000), [250, 290, 330], 3, dish(13932, 'Steamed sturgeon', 'fish', 4, 12), { sturgeon: 1 }, FIRE],
];
