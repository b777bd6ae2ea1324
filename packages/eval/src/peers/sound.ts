// Tells a summary from the gibberish or the loops that a broken format writes. The models mostly copy their source.

function pairsOf(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.slice(1).map((word, index) => `${words[index]} ${word}`);
}

/** At least this `part` of its word pairs are the source's, with none counted twice. */
export function isSound(text: string, source: string, part = 0.5): boolean {
  const pairs = pairsOf(text);
  const known = new Set(pairsOf(source));
  return pairs.length > 0 && [...new Set(pairs)].filter((pair) => known.has(pair)).length >= part * pairs.length;
}
