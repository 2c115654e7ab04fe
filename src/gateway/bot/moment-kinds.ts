// The page imports this file, so it imports nothing.

/** What a timeline holds, each with its label. */
export const MOMENT_KINDS = {
  chart: 'Charts',
  order: 'Orders',
  notice: 'Notices',
  profile: 'Profile',
  sent: 'Sent',
  received: 'Received',
  movement: 'Movement',
  others: 'Updates',
} as const;

export type MomentKind = keyof typeof MOMENT_KINDS;

export const USUAL_KINDS: MomentKind[] = ['chart', 'order', 'notice', 'profile', 'sent', 'received'];

/** Of each kind, and in one timeline. */
export const MOMENTS_KEPT = 300;
