import { bandage } from '../products.ts';
import { KNOWN, type RecipeRow, read, taught } from '../recipe-parts.ts';

// biome-ignore format: a recipe a line
export const FIRST_AID: RecipeRow[] = [
  [3275, KNOWN, [1, 30, 60], 3, bandage(1251, 'Sackcloth dressing', 1, 10, [746, 6, 11]), { sackcloth: 1 }],
  [3276, taught(3281, 100), [40, 50, 100], 3, bandage(2581, 'Thick sackcloth dressing', 20, 20, [1159, 6, 19]), { sackcloth: 2 }],
  [3277, taught(3282, 250), [80, 80, 150], 3, bandage(3530, 'Fleece dressing', 50, 28, [3267, 7, 23]), { fleece: 1 }],
  [3278, taught(3283, 1000), [115, 115, 185], 3, bandage(3531, 'Thick fleece dressing', 75, 57, [3268, 7, 43]), { fleece: 2 }],
  [7928, taught(7930, 5000), [150, 150, 210], 3, bandage(6450, 'Satin dressing', 100, 200, [7926, 8, 50]), { satin: 1 }],
  [7929, read(7931, 5000), [180, 180, 240], 3, bandage(6451, 'Thick satin dressing', 125, 400, [7927, 8, 80]), { satin: 2 }],
  [10840, read(10842, 5000), [210, 210, 270], 3, bandage(8544, 'Damask dressing', 150, 400, [10838, 8, 100]), { damask: 1 }],
  [10841, taught(10843, 100000), [240, 240, 300], 3, bandage(8545, 'Thick damask dressing', 175, 600, [10839, 8, 138]), { damask: 2 }],
  [18629, taught(18631, 125000), [260, 260, 320], 3, bandage(14529, 'Brocade dressing', 200, 500, [18608, 8, 170]), { brocade: 1 }],
  [18630, taught(18632, 150000), [290, 290, 350], 3, bandage(14530, 'Thick brocade dressing', 225, 1000, [18610, 8, 250]), { brocade: 2 }],
];
