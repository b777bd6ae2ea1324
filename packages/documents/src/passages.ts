// What readers share about a paragraph's text: how it is tidied, how a sentence ends and how a caption starts.

export const CELL_SEPARATOR = ' | ';
export const SENTENCE_END = /[.!?…。！？]["'”’)\]]{0,3}$/;
export const CAPTION_START =
  /^(fig(ure|\.)|table|listing|algorithm|chart|exhibit) ?[\dIVX][\d.-]*[a-z]?( ?[:.–—-] |:)/i;

/** One line, with single spaces, and without colour codes, soft hyphens, zero-width spaces or ligatures. */
export const tidy = (text: string): string =>
  text
    .replace(/\p{Cc}(?<!\s)\[[\d;]{0,20}m|[\u00ad\u200b\ufeff]/gu, '')
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
