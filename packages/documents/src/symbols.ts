// What a person sees where a file stores the codes of a symbol font.
import { codePoint } from 'dingbat-to-unicode';
import { pairs } from './shifted.ts';
import { symbolFont } from './symbol-font.ts';

/** One character for each meaning, where the fonts have several or one that few systems can show. */
const USUAL = new Map([
  ...pairs('🞎🞏🞐🞑🞒❏❐❑❒□⬜', '☐'.repeat(11)),
  ...pairs('⌧🗷🗵⮽🗹', '☒☒☒☒☑'),
  ...pairs('🗸🗴🗶🡨🡪🡸🡺', '✓✗✗←→←→'),
  ['\u03bc', '\u00b5'],
]);

/** Unicode's Dingbats block follows ZapfDingbats' order, but for the signs that it already had elsewhere. */
const ZAPF_ELSEWHERE = new Map(pairs('%*+Hlnstuw¨©ª«¬\u00ad®¯°±²³´µÕÖ×', '☎☛☞★●■▲▼◆◗♣♦♥♠①②③④⑤⑥⑦⑧⑨⑩→↔↕'));

function zapf(code: number): string | undefined {
  const first = code > 0x20 && code < 0x7f ? 0x26e0 : code > 0xa0 && code < 0xff ? 0x26c0 : undefined;
  return ZAPF_ELSEWHERE.get(String.fromCharCode(code)) ?? (first ? String.fromCharCode(first + code) : undefined);
}

/** Text in a symbol font, whose codes are plain or moved to U+F0xx. Other characters and other fonts' text stay. */
export function fromSymbolFont(text: string, fontName?: string): string {
  const font = symbolFont(fontName);
  if (!font) return text;
  return text.replace(/[!-\x9f\xa1-\xff\uf020-\uf0ff]/g, (character) => {
    const code = character.charCodeAt(0) & 0xff;
    const shown = code === 0x20 ? ' ' : font === 'ZapfDingbats' ? zapf(code) : codePoint(font, code)?.string;
    return shown === undefined ? character : (USUAL.get(shown) ?? shown);
  });
}
