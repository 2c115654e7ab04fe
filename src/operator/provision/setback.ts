/** Why one part of one character's provisioning could not be done. The other parts go on. */
export class Setback extends Error {}
