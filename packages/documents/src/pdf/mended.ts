// What the reader and the build's additions to PDF.js (scripts/mend-pdfjs.ts, scripts/character-maps.ts) agree on.

/** Operators of our own, in a page's list. */
export const MARKERS = {
  /** With the picture's object, and its width and height in pixels. It fills the unit square. */
  picture: 1001,
  /** The rest of a stream of operators could not be read. */
  broken: 1002,
  /** Closes every list that was made to its end. */
  end: 1003,
};

/** A page with more operators is a map or a plot. Its further paths are passed over, and its text is still read. */
export const MAX_OPERATORS_WITH_PATHS = 300_000;
export const MAX_OPERATORS = 2_000_000;

/** The script that a predefined character map is for. Japanese maps have the least regular names. */
export function scriptOf(mapName: string): 'simplified' | 'traditional' | 'korean' | 'japanese' {
  if (/GB/.test(mapName)) return 'simplified';
  if (/CNS|B5/.test(mapName)) return 'traditional';
  return /KS|Korea/.test(mapName) ? 'korean' : 'japanese';
}
