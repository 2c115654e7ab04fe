const float = new Float32Array(1);
const bits = new Uint32Array(float.buffer);

/** The float that a 32-bit word holds, as in an update field. */
export function floatFromBits(word: number): number {
  bits[0] = word;
  return float[0];
}

export function floatToBits(value: number): number {
  float[0] = value;
  return bits[0];
}
