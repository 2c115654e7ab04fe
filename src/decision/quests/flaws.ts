/** Why no bot can do a quest, as far as the atlas tells. */
export const FLAWS = {
  no_giver: 'nobody in the world gives it',
  no_ender: 'nobody in the world takes it',
  no_character: 'no race and class that can be created may take it',
  other_side: 'its giver or ender is hostile to all who may take it',
  seasonal: 'it is offered only during a game event',
  repeatable: 'it is repeatable',
  needs_group: 'it is for a dungeon, a raid or a battleground, or its target is elite',
  in_dungeon: 'a part of it is inside an instance',
  not_spawned: 'its target stands nowhere, so a script must bring it',
  not_attackable: 'its target cannot be attacked, or only by declaring war',
  scripted: 'only a script knows what completes it',
  no_source: 'an item for it is not dropped, sold or given',
  rare_drop: 'an item for it drops too seldom',
  locked: 'its object takes a key or a profession to open',
  reputation: 'its objective is a reputation',
  prerequisite: 'it follows a quest that cannot be done',
} as const;

export type Flaw = keyof typeof FLAWS;
