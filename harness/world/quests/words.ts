import type { Kind } from '../content/creature-ids.ts';

const list = (text: string): string[] => text.split(', ');

export const FORENAMES = list(
  'Abney, Bettrys, Corwen, Dunna, Edric, Fenella, Garrod, Hesper, Ingram, Jocosa, Kenelm, Lovell, Merrin, Nessa, ' +
    'Osmund, Perrin, Quenby, Rowena, Sewell, Tamsin, Ulric, Verity, Wystan, Yestin',
);
export const CALLINGS = list(
  'Reeve, Forester, Drover, Clerk, Wheelwright, Sexton, Miller, Surveyor, Carter, Beadle',
);
export const EPITHETS = list('Grim, Lame, Grey, Greedy, Old, Sly, Scarred, Sour, Restless, Unpaid');

export const TROPHIES: Record<Kind, string> = {
  grazer: 'bristle',
  scavenger: 'filched turnip',
  prowler: 'whisker',
  weaver: 'spinneret',
  butter: 'horn tip',
  raider: 'notched tally',
  caster: 'chalk stub',
  howler: 'ruff',
  bruin: 'dewclaw',
  mender: 'leech jar',
  hexer: 'knotted cord',
  kindler: 'tinderbox',
  ghoul: 'coffin nail',
  cinder: 'live coal',
  rime: 'hailstone',
  brute: 'tusk',
};

/** The object, and what is taken from it. */
export const FINDS = [
  ['Spilt sack', 'Seed corn'],
  ['Fallen bough', 'Kindling'],
  ['Mossy stump', 'Bracket fungus'],
  ['Strayed crate', 'Bundle of nails'],
  ['Ground nest', 'Speckled egg'],
  ['Clay bank', 'Lump of clay'],
  ['Bramble patch', 'Punnet of berries'],
];

/** The object, and the title. */
export const CHORES = [
  ['Leaning waymark', 'Setting the Marks Straight'],
  ['Poacher’s snare', 'Springing the Snares'],
  ['Choked drain', 'Before the Rains'],
  ['Cold beacon', 'Lights on the Hills'],
];

/** The target, the tool and the title. */
export const CURES = [
  ['Footsore pilgrim', 'Pot of salve', 'Blisters and Bunions'],
  ['Dozing watchman', 'Hand bell', 'Asleep at the Post'],
  ['Parched reaper', 'Water skin', 'Thirsty Work'],
];
export const TREATMENTS = [
  ['Blighted sapling', 'Pail of limewash', 'Saving the Orchard'],
  ['Wasps’ nest', 'Smoke pot', 'A Sting in the Tale'],
];

export const PARCELS = list(
  'Sealed letter, Account book, Bolt of cloth, Mended harness, Jar of pickles, Borrowed saw',
);
export const PERISHABLES = list('Hot pie, Block of ice, Fresh poultice, Pail of eels');
export const KEEPSAKES = list('Stained ledger, Bent signet, Torn map, Stolen locket');
export const WRECKS = list('Overturned cart, Abandoned pack, Trampled tent');

/** What is asked, an answer that leads nowhere, and the one that does the deed. */
export const CONVERSATIONS = [
  ['What did you see that night?', 'It was surely only the wind.', 'Go on. I will remember every word.'],
  ['They say that you know the old road.', 'I have no time for stories.', 'Tell me where it ran.'],
  ['I have come about the debt.', 'Fine weather, for the season.', 'Let us settle it now.'],
];

/** `*` stands for the subject. */
export const TITLES = {
  plain: ['*'],
  kill: list('Too Many of the *, Thinning the *, No Peace from the *, A Lesson for the *'),
  sweep: list('Clearing the Way to *, The Trouble at *, Making * Safe'),
  collect: list('A Want of *, *: Any Quantity, Paid by the *'),
  gather: list('Short of *, * for the Winter, Gone for *'),
  named: list('Wanted: *, An End to *, The Price of *'),
  deliver: list('* by Hand, * to Be Returned, One * Overdue'),
  timed: list('* While It Lasts, Quick with the *'),
  talk: list('A Word with *, What * Knows, Ask *'),
  explore: list('The Lie of *, A Look at *, Is * Still There?'),
  escort: list('Seeing * Home, * Will Not Walk Alone'),
  onward: list('The Road to *, Hands Wanted in *'),
};
