/** Past one of these, a call is refused at once with the code `input-too-large`. */
export const LIMITS = {
  documents: 10_000,
  /** Of all documents together: about 1.5 million words. */
  characters: 10_000_000,
  foci: 50,
  /** Of one focus. */
  focusCharacters: 1000,
  /** Of the text that `check` is given. */
  checkedCharacters: 100_000,
  /** To learn from. Their text counts together against `characters`. */
  examples: 1000,
  exampleSummaryTokens: 320,
  /** Of one example, and of one search with PPLM: a backward pass holds all their keys and values at once. */
  gradientSourceTokens: 3072,
  /** Of an adapter, and of a checkpoint to resume from. */
  adapterBytes: 500_000_000,
} as const;
