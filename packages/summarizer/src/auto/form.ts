// How well a sentence would stand alone in a summary, judged by its form only.

import { isForeign } from '../text/language.ts';
import { ENDS_SENTENCE } from '../text/layout/lines.ts';
import type { Kind } from '../text/layout/paragraphs.ts';
import { LEANS_BACK } from '../text/operators.ts';
import type { Sentence } from '../text/reading.ts';
import { WIDE } from '../text/words.ts';

const KINDS: Record<Kind, number> = {
  prose: 1,
  label: 0.01,
  caption: 0.3,
  table: 0.2,
  heading: 0.1,
  code: 0.02,
  references: 0.02,
  aside: 0.1,
};

/** What the writer quotes, or did not tick, gives way to what the writer says. */
const SET_ASIDE = 0.2;
/** A row under its headers reads as a sentence does, though it is a detail. */
const HEADED_ROW = 0.3;

const share = (text: string, pattern: RegExp) => (text.match(pattern)?.join('').length ?? 0) / text.length;

function formOfText(text: string, words: number, kind: Kind): number {
  const faults: [boolean, number][] = [
    [!ENDS_SENTENCE.test(text.slice(-8)) && !/["”]$/.test(text), 0.4],
    [/^[\p{Ll},;:)\]]/u.test(text), 0.7],
    [/[?？]\W*$/.test(text.slice(-8)), 0.4],
    [LEANS_BACK.test(text), 0.75],
    [/^(?:["“'‘]|``)|[,:] (?:["“'‘]|``).{40}/.test(text), 0.7],
    [/\b(?:I|[Mm]y|me|[Yy]ou|[Yy]our)\b/.test(text), 0.7],
    [/https?:|www\.|\S@\S|©|\|/.test(text), 0.3],
    // "..., he said" with no name before it.
    [/^\W*\p{L}[^\p{Lu}]*\b(?:he|she)\b|,\W* (?:he|she) \p{L}+\.$|^(?:He|She|His|Her) /u.test(text), 0.7],
    [/^[\p{L} .]{1,30}: /u.test(text), 0.7],
    [/^The (?:first|second|third|former|latter|other) (?:is|was|are|were)\b/.test(text), 0.4],
    [/[:：]$/.test(text), 0.3],
    // It points to another part of its document, or is mostly the numbers of other documents.
    [
      /\b(?:Figure|Fig\.|Table|Section|Appendix|Chapter|[Ll]ine|[Pp]aragraph|[Pp]age) \(?[\dA-Z]\b|\bthis section\b/.test(
        text,
      ),
      0.5,
    ],
    [share(text, /\d+/g) > 0.08 && /\d[-–]\d+[-–]\d/.test(text), 0.5],
    [/^[([]|[.!?][)\]]$/.test(text), 0.25],
    // Titles, bylines, addresses, formulas and rows of figures.
    // A long sentence in capitals is none of these, but a contract's disclaimer. Other languages have other uses
    // for capitals.
    [
      /\p{Lu}/u.test(text) &&
        (words < 15 || /\p{Ll}/u.test(text)) &&
        share(text, /(?<![\p{L}\d])\p{Ll}+/gu) < 0.25 &&
        !isForeign(text),
      0.35,
    ],
    // A Chinese character stands for several letters.
    [share(text.replace(WIDE, '$&$&$&'), /[\p{L} ]+/gu) < 0.75, 0.5],
  ];
  const size = Math.min(1, words / 12, (55 / words) ** 2);
  return faults.reduce((form, [found, factor]) => (found ? form * factor : form), KINDS[kind] * Math.max(0.01, size));
}

const known = new WeakMap<Sentence, number>();

/** From 0 to 1, for a statement or for a shortening of its own words. */
export function formOf(sentence: Sentence, own = sentence.own, words = sentence.words): number {
  const { kind, list, isPiece, isSetAside, governors } = sentence;
  if (own === sentence.own && known.has(sentence)) return known.get(sentence) ?? 0;
  // An item is finished by its lead-in, and a piece is marked as one.
  const text = list?.isOpen || isPiece ? `${own[0].toUpperCase()}${own.slice(1).replace(/\W*$/, '')}.` : own;
  const plain =
    kind === 'table' && governors.length > 0
      ? HEADED_ROW * Math.min(1, (55 / words) ** 2)
      : formOfText(text, words, kind);
  const form = plain * (isSetAside ? SET_ASIDE : 1);
  if (own === sentence.own) known.set(sentence, form);
  return form;
}
