// Splits one cleaned paragraph into sentences. Intl.Segmenter proposes the breaks, and those before a lower-case word,
// which it never proposes, are added. A break in doubt is withdrawn: two sentences in one are harmless, and half of one
// may say the opposite of the whole.
import type { Span } from '../types.ts';
import { isForeign, isSmallForeignWord } from './language.ts';
import { isFunctionWord, wideIn, wordSet } from './words.ts';

export interface Split extends Span {
  /** Its place, from 0, among the pieces of a run that was too long to be a sentence. */
  piece?: number;
  /** More pieces follow. */
  goesOn?: boolean;
}

/** Longer runs are divided, so that all later work on a sentence is bounded. Contracts have sentences of a page. */
const MAX_SENTENCE = { punctuated: 4000, unpunctuated: 1000 };
const PIECE = 260;
/** Where a piece ends best. The words are those with which a speaker turns to the next point. */
const JOINTS = [/; /g, /, /g, / (?=(?:okay|ok|now|next|anyway|so) )/g, / (?=and )/g, / /g];
/** V8 copies the whole input for each segment, so the segmenter sees this much at a time. */
const WINDOW = 4000;

/** These stand before a name, and never end a sentence. */
const TITLES = wordSet(`mr mrs ms messrs dr prof rev fr sen rep gov gen col maj capt lt sgt cpl pvt adm cmdr det insp
  supt pres hon mt ft v vs cf e.g i.e viz approx mme mlle sra`);
/** These stand before a number. */
const LABELS = wordSet(`no nos fig figs eq eqs sec art ch vol p pp para pt ref reg tab op ca est jan feb mar apr jun jul
  aug sep sept oct nov dec`);
/** These may end a sentence, as may initials: the next word tells. */
const SHORT_FORMS = wordSet(`st jr sr inc ltd co corp bros dept univ assn ave blvd rd etc al ph.d calif fla mich conn
  ariz colo tenn okla minn va ga md pa ky fed stat pub cir supp doc lb lbs oz sq hr hrs min max incl excl esp`);
const OPENS_WITH_MONTH =
  /^(?:January|February|March|April|May(?! [Iwy])|June|July|August|(?:Septem|Octo|Novem|Decem)ber)\b/;
const MONTHS = wordSet('March April May June July');
const SPEECH_TAG =
  /^(?:[\p{Lu}][\p{L}.]* ){1,3}(?:said|says|asked|asks|cried|replied|shouted|whispered|demanded|exclaimed|added)[.,]/u;
/** In other languages: an ordinal ("3."), any short word ("gem."), and the endings of clipped words ("monatl."). */
const MAY_BE_CLIPPED = /(?:(?<![\p{L}\d])[\p{L}\d]{1,3}|mind|[^aeiouhl][lr]|chl)\.$/u;
/** With a line break at the place: a particle or a few words after speech, as in 「…。」と言った, and "１．" or "Yahoo!". */
const GOES_ON_UNSPACED = /[」』）？！]\n[とっのをがはにで]|”\n.{1,7}。|[\w！-｠][．.!]\n[、-鿿！-｠]/;

const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });

/** Whether the full stop at the end of `text` is known to be able to belong to its last word. */
export function endsInShortForm(text: string): boolean {
  const word = /([\p{L}.]*\p{L})\.$/u.exec(text.slice(-24))?.[1].toLowerCase() ?? '';
  return TITLES.has(word) || LABELS.has(word) || SHORT_FORMS.has(word) || /^\p{L}(?:\.\p{L})*$/u.test(word);
}

/** What a whole document shows of how to read a full stop in one of its paragraphs. */
export interface Usage {
  isForeign: boolean;
  /** Somewhere it has the word without a full stop. */
  isWhole(word: string): boolean;
}

export function usageOf(text: string): Usage {
  let words: Set<string> | undefined;
  const foreign = isForeign(text.slice(0, WINDOW));
  return {
    isForeign: foreign,
    isWhole(word) {
      words ??= new Set(text.match(foreign ? /\p{L}{1,20}(?![.\p{L}])/gu : /\b[A-Z][a-z]{1,4}\b(?!\.)/g));
      return words.has(word) || MONTHS.has(word);
    },
  };
}

/** No list holds every abbreviation, so any word that is short enough may be one, unless something shows otherwise. */
function mayBeShortForm(word: string, after: string, isWhole: (word: string) => boolean): boolean {
  if (!word || word.length > 7 || isFunctionWord(word)) return false;
  if (word.includes('.') || /^[A-Za-z][b-df-hj-np-tv-xz]+$/.test(word)) return true;
  // "…the grant. 3.2 The Grantee" opens a clause.
  if (/^\d+(?:\.\d+)+ \p{Lu}\p{Ll}/u.test(after) && /^\p{Ll}{4}/u.test(word)) return false;
  if (/^(?:[\d§¶(\p{Sc}]|\p{Lu}\p{L}{0,3}\. )/u.test(after) && !MONTHS.has(word)) return true;
  return /^\p{Lu}\p{Ll}{1,4}$/u.test(word) && !isWhole(word);
}

function isBreak(before: string, after: string, isCased: boolean, usage: Usage): boolean {
  const { isWhole } = usage;
  if (GOES_ON_UNSPACED.test(`${before}\n${after}`)) return false;
  if (/^[,;:.)\]]/.test(after) || /(?:^|[.:;] )\(?(?:\d{1,3}\.)+$/.test(before)) return false;
  if (/[\p{L}\d][.!?]$/u.test(before) && /^["']?$/.test(after)) return false;
  // Many who write English give a date as "Monday 6. January".
  if (/(?:day,?|\b(?:on|by|until|the|to)) \d{1,2}\.$/.test(before) && OPENS_WITH_MONTH.test(after)) return false;
  const lower = /^\p{Ll}/u.test(after);
  if (/[!?.]["'“”’«»)]+$/.test(before) && (lower || SPEECH_TAG.test(after))) return false;
  if (lower && (/(?:\.\.|\. \.|\p{Lu}\p{L}*[!?.])$/u.test(before) || (isCased && /\S\.$/.test(before)))) return false;
  const word = /([\p{L}.]*\p{L})\.$/u.exec(before)?.[1] ?? '';
  if (usage.isForeign) {
    // German capitalizes nouns and the polite "Sie", so only a word that is elsewhere in lower case opens a sentence.
    const opener = /^(?!Sie|Ihr)\p{Lu}\p{Ll}+(?![.\p{L}])/u.exec(after)?.[0].toLowerCase() ?? '';
    if (/^[¿¡]/.test(after) || isSmallForeignWord(opener) || isWhole(opener))
      return !TITLES.has(word.toLowerCase()) && word !== 'Sr';
    if (MAY_BE_CLIPPED.test(before)) return false;
  }
  if (!endsInShortForm(before) && !mayBeShortForm(word, after, isWhole)) return true;
  if (TITLES.has(word.toLowerCase())) return false;
  if (LABELS.has(word) || word === 'No') return /^["“]?\p{Lu}\p{Ll}/u.test(after);
  if (/^(?:["“]|``)\p{Lu}/u.test(after) && !endsInShortForm(before)) return true;
  const next = /^["'“`]*(\p{Lu}\p{Ll}+(?![.\p{L}])|[AI](?= \p{Ll}{2}|['’]))/u.exec(after)?.[1];
  // The "A" of "Exh. A" opens nothing.
  return next !== undefined && isFunctionWord(next) && (next.length > 1 || /^\p{Ll}/u.test(word));
}

function proposedBreaks(text: string): number[] {
  const breaks = new Set<number>();
  for (let at = 0; at < text.length; at += WINDOW) {
    // The overlap gives a break near the edge of a window its context.
    const from = Math.max(0, at - 50);
    for (const { index } of segmenter.segment(text.slice(from, at + WINDOW + 50))) {
      let place = from + index;
      if (index === 0 || place < at || place >= at + WINDOW) continue;
      // "example.com/a?b" and "Yahoo!'s" go on; scripts without spaces do not.
      const isUnspaced = text.charCodeAt(place - 1) > 0x2100 || wideIn(text[place]);
      // With no space to go by, the segmenter leaves an opening mark with the sentence before.
      while (isUnspaced && /[“\p{Ps}]/u.test(text[place - 1])) place--;
      if (isUnspaced || text[place - 1] === ' ') breaks.add(place);
    }
  }
  for (const { index } of text.matchAll(/\. (?=\p{Ll})/gu)) breaks.add(index + 2);
  // A full stop is sometimes left out after a quotation.
  for (const { index } of text.matchAll(/(?<=\p{L})["”] (?=(?:The|He|She|It|They|But|In|According) )/gu))
    breaks.add(index + 2);
  return [...breaks, text.length].sort((a, b) => a - b);
}

function cutPoint(text: string, start: number): number {
  const from = start + PIECE / 2;
  const stretch = text.slice(from, start + PIECE);
  for (const joint of JOINTS) {
    const last = [...stretch.matchAll(joint)].at(-1);
    if (last) return from + last.index + last[0].length;
  }
  return start + PIECE - (/[\ud800-\udbff]$/.test(stretch) ? 1 : 0);
}

export const isPunctuated = (text: string): boolean => /[,;:] \S|[，、；]/.test(text);

/**
 * `text` is on one line, with single spaces. Every character but the spaces between them is in one sentence.
 * `isItem` says that a lower-case opening is a list's, and not the writer's habit.
 */
export function splitSentences(text: string, usage = usageOf(text), isItem = false): Split[] {
  const spans: Split[] = [];
  let start = 0;
  const trimmed = (end: number) => (text[end - 1] === ' ' ? end - 1 : end);
  const close = (end: number, piece?: Omit<Split, keyof Span>) => {
    if (trimmed(end) > start) spans.push({ start, end: trimmed(end), ...piece });
    start = end;
  };
  for (const place of proposedBreaks(text)) {
    const before = text.slice(Math.max(start, place - 30), trimmed(place));
    const isCased = isItem || /^\P{L}*\p{Lu}/u.test(text.slice(start, start + 12));
    const mayJoin = place - start < MAX_SENTENCE.punctuated / 2;
    if (place < text.length && !isBreak(before, text.slice(place, place + 60), isCased && mayJoin, usage)) continue;
    const isLong = place - start > MAX_SENTENCE.unpunctuated;
    if (!isLong || (place - start <= MAX_SENTENCE.punctuated && isPunctuated(text.slice(start, place)))) {
      close(place);
      continue;
    }
    let piece = 0;
    while (place - start > 1.3 * PIECE) close(cutPoint(text, start), { piece: piece++, goesOn: true });
    close(place, { piece });
  }
  return spans;
}
