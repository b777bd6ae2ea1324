// Raised and lowered text, as a person sees it.

export const pairs = (from: string, to: string): [string, string][] =>
  [...from].map((key, index) => [key, [...to][index]]);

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
