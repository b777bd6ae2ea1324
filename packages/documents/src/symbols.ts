// What a person sees where a file stores something else: the codes of symbol fonts, and raised or lowered text.
import { codePoint } from 'dingbat-to-unicode';

const pairs = (from: string, to: string): [string, string][] => [...from].map((key, index) => [key, [...to][index]]);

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

export type SymbolFont = 'Symbol' | 'Wingdings' | 'Wingdings 2' | 'Wingdings 3' | 'Webdings' | 'ZapfDingbats';

/** By any of its names, such as "ABCDEF+SymbolMT" or "Wingdings2-Regular". "Segoe UI Symbol" is an ordinary font. */
export function symbolFont(name = ''): SymbolFont | undefined {
  const bare = name.replace(/^[A-Z]{6}\+|[^a-zA-Z\d]/g, '').toLowerCase();
  const wingdings = /^wingdings([23])?/.exec(bare);
  if (wingdings) return wingdings[1] ? (`Wingdings ${wingdings[1]}` as SymbolFont) : 'Wingdings';
  if (/^(symbol|standardsym(bols)?)(mt|ps|l|std)?(regular|medium|bold|italic|identityh)*$/.test(bare)) return 'Symbol';
  if (/^((itc)?zapfdingbats|dingbats$|monotypesorts)/.test(bare)) return 'ZapfDingbats';
  return bare.startsWith('webdings') ? 'Webdings' : undefined;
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

const RAISED = new Map(
  pairs('0123456789+-−–=()abcdefghijklmnoprstuvwxyz', '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ'),
);
const LOWERED = new Map(pairs('0123456789+-−–=()aehijklmnoprstuvx', '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ'));

/** Signs such as * and ®, and marks in square brackets, cannot be taken for part of a word or figure. */
const STANDS_APART = /^([^\p{L}\d+−–-]*|(\[[^[\]]*\][ ,–-]*)+)$/u;
const ORDINAL_ENDING = /^(st|nd|rd|th|er|re|ère|ème|nde)[.,;:]?$/i;

function shifted(text: string, characters: Map<string, string>, sign: string): string {
  const core = text.trim();
  if (STANDS_APART.test(core)) return text;
  // Small print is often made by raising whole sentences.
  if (/\p{L}{2} \p{L}+ \p{L}{2}/u.test(core)) return ` ${text}`;
  const [, body, stop] = /^(.*?)([.,;:]?)$/s.exec(core) ?? [];
  const each = [...body].map((character) => (/[, ]/.test(character) ? character : characters.get(character)));
  return text.replace(core, () => (each.includes(undefined) ? `${sign}(${body})` : each.join('')) + stop);
}

/** As in 10⁶, or 10^(2.5) where Unicode has no raised form. `before` is the text that it follows: 1st stays 1st. */
export function raised(text: string, before = ''): string {
  if (ORDINAL_ENDING.test(text.trim()) && /\d/.test(before.slice(-1))) return text;
  return text.trim() === 'TM' ? text.replace('TM', '™') : shifted(text, RAISED, '^');
}

/** As in CO₂, or V_(DC) where Unicode has no lowered form. */
export const lowered = (text: string): string => shifted(text, LOWERED, '_');
