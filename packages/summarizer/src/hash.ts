/** Of 53 bits: two 32-bit hashes in the manner of FNV-1a, with other multipliers. Stored vectors are found by it. */
export function hashOf(text: string | Uint8Array): number {
  let [low, high] = [0x811c9dc5, text.length];
  for (let i = 0; i < text.length; i++) {
    const unit = typeof text === 'string' ? text.charCodeAt(i) : text[i];
    low = Math.imul(low ^ unit, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high ^ unit, 0x85ebca6b);
    high ^= high >>> 13;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
