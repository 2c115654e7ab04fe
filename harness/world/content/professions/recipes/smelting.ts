import { more } from '../products.ts';
import { FORGE, KNOWN, type RecipeRow, taught } from '../recipe-parts.ts';

// biome-ignore format: a recipe a line
export const SMELTING: RecipeRow[] = [
  [2657, KNOWN, [1, 25, 70], 3, more('copper'), { copperOre: 1 }, FORGE],
  [3304, taught(3313, 50), [65, 50, 75], 3, more('tin'), { tinOre: 1 }, FORGE],
  [2659, taught(3314, 200), [65, 65, 115], 3, more('bronze', 2), { copper: 1, tin: 1 }, FORGE],
  [2658, taught(3317, 180), [75, 100, 125], 3, more('silver'), { silverOre: 1 }, FORGE],
  [3307, taught(3316, 450), [125, 130, 140], 3, more('iron'), { ironOre: 1 }, FORGE],
  [3308, taught(3315, 2250), [155, 170, 185], 3, more('gold'), { goldOre: 1 }, FORGE],
  [3569, taught(3596, 2250), [165, 165, 165], 3, more('steel'), { iron: 1, coke: 1 }, FORGE],
  [10097, taught(10099, 4500), [175, 175, 175], 3, more('cobalt'), { cobaltOre: 1 }, FORGE],
  [10098, taught(10100, 9000), [230, 230, 230], 3, more('electrum'), { electrumOre: 1 }, FORGE],
  [16153, taught(16154, 18000), [250, 250, 250], 3, more('wolfram'), { wolframOre: 1 }, FORGE],
];
