/** Every way in which a client's movement can be wrong. */
export const MOVEMENT_RULES = [
  'invalid_position',
  'zero_time',
  'time_reversed',
  'clock_ahead',
  'silent_while_moving',
  'flag_outside_opcode',
  'flag_without_order',
  'moved_while_rooted',
  'bad_fall_end',
  'bad_fall_time',
  'bad_jump',
  'too_fast',
  'teleported',
  'not_on_transport',
  'climbed',
  'through_solid',
  'hovering',
  'defied_gravity',
  'swam_out_of_water',
  'walked_on_water',
  'ack_missing',
  'ack_wrong',
  'ack_unasked',
] as const;

export type MovementRule = (typeof MOVEMENT_RULES)[number];

export type Report = (rule: MovementRule) => void;
