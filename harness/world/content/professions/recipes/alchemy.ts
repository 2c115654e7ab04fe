import { elixir, more } from '../products.ts';
import { KNOWN, type RecipeRow, read, taught } from '../recipe-parts.ts';

// biome-ignore format: a recipe a line
export const ALCHEMY: RecipeRow[] = [
  [2330, KNOWN, [1, 55, 95], 3, more('draught'), { daisy: 1, sorrel: 1, clayFlask: 1 }],
  [2329, KNOWN, [1, 55, 95], 3, elixir(2454, 2367, 4, 'strength'), { burdock: 1, sorrel: 1, clayFlask: 1 }],
  [7183, KNOWN, [1, 55, 95], 3, elixir(5997, 673, 50, 'armor'), { sorrel: 2, clayFlask: 1 }],
  [2331, taught(2339, 100), [25, 65, 105], 3, more(2455), { mallow: 1, sorrel: 1, clayFlask: 1 }],
  [2334, taught(11536, 225), [50, 80, 120], 3, elixir(2458, 2378, 27, 'health'), { burdock: 2, daisy: 1, clayFlask: 1 }],
  [2337, taught(2341, 250), [55, 85, 125], 3, more(858), { draught: 1, bramble: 1 }],
  [3171, taught(3179, 450), [90, 120, 160], 3, elixir(3383, 3166, 6, 'intellect'), { mallow: 1, bramble: 2, clayFlask: 1 }],
  [3447, taught(3458, 3600), [110, 135, 175], 3, more(929), { comfrey: 1, bramble: 1, pewterFlask: 1 }],
  [3173, taught(3181, 1350), [120, 145, 185], 3, more(3385), { mallow: 1, cress: 1, clayFlask: 1 }],
  [3177, taught(3186, 1800), [130, 155, 195], 3, elixir(3389, 3220, 150, 'armor'), { thrift: 1, cress: 1, pewterFlask: 1 }],
  [7181, taught(7182, 4500), [155, 175, 215], 3, more(1710), { valerian: 1, foxglove: 1, pewterFlask: 1 }],
  [3452, taught(3461, 4500), [160, 180, 220], 5, more(3827), { cress: 1, foxglove: 1, pewterFlask: 1 }],
  [11449, taught(11483, 5850), [185, 205, 245], 3, elixir(8949, 11328, 15, 'agility'), { cress: 1, gorse: 1, pewterFlask: 1 }],
  [11450, taught(11484, 6750), [195, 215, 255], 3, elixir(8951, 11349, 250, 'armor'), { thrift: 1, gorse: 1, pewterFlask: 1 }],
  [11448, taught(11488, 8100), [205, 220, 260], 3, more(6149), { fennel: 1, gorse: 1, pewterFlask: 1 }],
  [11457, taught(11491, 9000), [215, 230, 270], 3, more(3928), { tansy: 1, fennel: 1, glassFlask: 1 }],
  [11465, taught(11497, 18000), [235, 250, 290], 3, elixir(9179, 11396, 25, 'intellect'), { eyebright: 1, fennel: 1, glassFlask: 1 }],
  [11467, taught(11498, 18000), [240, 255, 295], 3, elixir(9187, 11334, 25, 'agility'), { tansy: 1, gorse: 1, glassFlask: 1 }],
  [17553, read(17583, 16000), [260, 275, 315], 3, more(13443), { tansy: 2, eyebright: 2, glassFlask: 1 }],
  [17555, read(17585, 16000), [270, 285, 325], 3, elixir(13447, 17535, 18, 'intellect', 'spirit'), { poppy: 1, hemlock: 2, glassFlask: 1 }],
  [17556, read(17586, 16000), [275, 290, 330], 3, more(13446), { ginger: 2, edelweiss: 1, glassFlask: 1 }],
  [17557, read(17587, 16000), [275, 290, 330], 3, elixir(13453, 17537, 18, 'strength', 'stamina'), { henbane: 2, hemlock: 2, glassFlask: 1 }],
];
