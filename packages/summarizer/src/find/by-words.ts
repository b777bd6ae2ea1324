// Scores statements against a focus by its words alone. It needs no model, and is the finder's other half.
import { LEANS_BACK } from '../text/operators.ts';
import { neighbour, type Reading, type Sentence } from '../text/reading.ts';
import { isCapitalized, termsOf, type Word, wordsOf } from '../text/words.ts';
import { best, sum } from '../totals.ts';
import { type Focus, NEAREST, type Relevance, rarityOf, relevanceOf } from './relevance.ts';

/** Words that ask for a summary of anything. */
const ASKING = new Set(
  termsOf(`summary summarize summarise overview gist main key important point idea takeaway story plot article document
  text paper report passage describe explain tell discuss mention happen please give list information detail general
  throughout regarding everything thing know`),
);
/** Words that frame a subject, and that a passage on the subject need not use. */
const FRAMING = new Set(
  termsOf(`impact effect affect role relationship significance issue aspect factor situation status setting like kind
  type way use get go make take do change result finding conclusion consequence implication reason cause view opinion
  think feel involve concern compare difference character theme explore place`),
);
const FRAMING_WEIGHT = 0.3;
/** A sentence that goes on about the one before it, with "he" or "this", keeps this part of its score. */
const CARRIED = 0.6;
/** So do this many sentences under a heading. */
const UNDER_HEADING = 6;
/** A heading that is typed as a paragraph's first sentence: "Cooling off.", or "How to pay." */
const RUN_IN = {
  words: 5,
  form: /^(?:(?=\w*[aeiouyAEIOU]\w*ing )(?!During|\w*thing)\p{Lu}\p{Ll}+ing (?:your|the|an?|off|out|up|in)\b|How to )[\p{L} -]*(?<!\b(?:is|was|are) .*)\.$/u,
};
/** The forms of a word in more sentences than this are not told apart, which would take long. */
const COMMON = 300;

/** How well each sentence matches one word: by its stem, or a longer or shorter form of it. */
function matchesOf(reading: Reading, { term, key }: Word, kin: readonly string[] = []): Map<Sentence, number> {
  // A stem also joins "seals" and "sealed". The word itself, in the singular or plural, is surer.
  const singular = (word: string) => word.replace(/(?:ies|es|[esy])$/, '');
  const isExact = (word: Word) => word.term === term && singular(word.key) === singular(key);
  const holders = reading.postings.get(term) ?? [];
  const exact = new Set(holders.length > COMMON ? holders : holders.filter(({ text }) => wordsOf(text).some(isExact)));
  // The more often the documents use the word itself, the less they mean it by others.
  const trust = Math.max(0.4, 1 - 0.06 * exact.size);
  const weights = new Map(kin.map((other) => [other, 0.7]));
  for (const other of reading.postings.keys()) {
    const [short, long] = other.length < term.length ? [other, term] : [term, other];
    const unspaced = term.charCodeAt(0) > 0xe00;
    if ((unspaced || (short.length >= 6 && long.length - short.length <= 3)) && long.startsWith(short)) {
      weights.set(other, 0.7);
    }
  }
  weights.set(term, trust);
  const matches = new Map([...exact].map((sentence) => [sentence, 1]));
  for (const [other, weight] of weights) {
    for (const sentence of reading.postings.get(other) ?? []) {
      matches.set(sentence, 1 - (1 - (matches.get(sentence) ?? 0)) * (1 - weight));
    }
  }
  return matches;
}

/** Whether the documents use a word only within some other name: the "John" of "John Kerry", for "John Smith". */
function namesAnother(reading: Reading, { term }: Word, isLast: boolean): boolean {
  const uses = (reading.postings.get(term) ?? []).slice(0, 50).map(({ text }) => {
    const words = wordsOf(text);
    const at = words.findIndex((word) => word.term === term);
    const beside = words[isLast ? at - 1 : at + 1];
    return isCapitalized(words[at]) && !!beside?.term && isCapitalized(beside);
  });
  return uses.length > 0 && uses.every(Boolean);
}

/** The rest of the paragraph that a few words such as "Ending your membership." open. They tell a reader nothing. */
function ledBy(sentence: Sentence, reading: Reading): Sentence[] {
  const { text } = reading.documents[sentence.document];
  const breaks = (a?: Sentence, b?: Sentence) => !a || !b || /\n\s*\n/.test(text.slice(a.end, b.start));
  const isRunIn =
    sentence.words <= RUN_IN.words && !sentence.speaker && !sentence.tail && RUN_IN.form.test(sentence.own);
  if (!isRunIn || !breaks(neighbour(reading, sentence, -1), sentence)) return [];
  const run = [sentence];
  for (let next = neighbour(reading, sentence, 1); next && !breaks(run.at(-1), next) && run.length <= UNDER_HEADING; ) {
    run.push(next);
    next = neighbour(reading, next, 1);
  }
  return run.slice(1);
}

/** What stands under a matching heading, or goes on from a matching statement, keeps part of its score. */
export function carryOn(reading: Reading, scores: Map<Sentence, number>): void {
  for (const [sentence, score] of [...scores]) {
    for (let offset = 1; sentence.kind === 'heading' && offset <= UNDER_HEADING; offset++) {
      const under = neighbour(reading, sentence, offset);
      if (!under || under.kind === 'heading') break;
      scores.set(under, 1 - (1 - (scores.get(under) ?? 0)) * (1 - CARRIED * score));
    }
    const led = ledBy(sentence, reading);
    for (const under of led) scores.set(under, 1 - (1 - (scores.get(under) ?? 0)) * (1 - score));
    if (led.length > 0) scores.delete(sentence);
    const next = neighbour(reading, sentence, 1);
    if (next && LEANS_BACK.test(next.own)) scores.set(next, Math.max(scores.get(next) ?? 0, CARRIED * score));
  }
}

export interface Matched extends Focus {
  /** The part of the focus's words, by their rarity, that each statement has, even if too few are found in all. */
  shares: Map<Sentence, number>;
  /** Its words that the documents lack. */
  lacking: Word[];
  /** It is someone's name, of which the documents have only a part, within another's. */
  isMistaken?: boolean;
}

/** `kin` has further forms of the focus's terms. */
export function matchWords(reading: Reading, text: string, kin?: ReadonlyMap<string, string[]>): Matched {
  const all = wordsOf(text);
  const content = all.filter((word, i) => word.term && all.findIndex(({ term }) => term === word.term) === i);
  const asked = content.filter(({ term }) => !ASKING.has(term) || (all.length === 1 && reading.postings.has(term)));
  const parts = asked.map((word) => ({
    word,
    matches: matchesOf(reading, word, kin?.get(word.term)),
    frames: FRAMING.has(word.term),
  }));
  const needed = parts.filter((part) => !part.frames);
  const absent = needed.filter((part) => part.matches.size === 0);
  const present = needed.filter((part) => part.matches.size > 0);
  const weights = parts.map(({ matches, frames }) => rarityOf(reading, matches) * (frames ? FRAMING_WEIGHT : 1));
  const total = sum(weights, (weight) => weight);
  const shares = new Map<Sentence, number>();
  for (const [index, { matches }] of parts.entries()) {
    for (const [sentence, match] of matches)
      shares.set(sentence, (shares.get(sentence) ?? 0) + (weights[index] * match) / total);
  }
  const scores = new Map<Sentence, number>();
  const lacking = parts.flatMap(({ word, matches }) => (matches.size > 0 ? [] : word));
  const focus: Matched = { text, scores, terms: new Set(asked.map(({ term }) => term)), missing: [], shares, lacking };
  if (content.length === 0) return literally(reading, focus);
  if (asked.length === 0) return { ...focus, general: 'asked' };
  // "Findings" or "What is the setting?" can be asked of any text, whatever words it uses.
  if (needed.length === 0 && shares.size === 0) return { ...focus, general: 'unmatched' };

  const isName = ({ word }: (typeof parts)[number]) =>
    (reading.capitals.get(word.key) ?? 0) > 0 || (all.length > 3 && word !== all[0] && isCapitalized(word));
  const isLast = (part: (typeof parts)[number]) => part === needed.at(-1);
  const mistaken =
    absent.length > 0 && all.length <= 3 && present.every((p) => namesAnother(reading, p.word, isLast(p)));
  const strangers = absent.filter(({ word }) => isCapitalized(word) && word !== all[0]);
  // A surname stands for the whole name, and a question about someone in the documents is put in the reader's words.
  const named = present.some((part) => isName(part) && (all.length > 3 ? strangers.length === 0 : isLast(part)));
  const covered = !mistaken && (named || absent.length === 0 || present.length > absent.length + strangers.length);
  const missing = covered ? [] : absent.map(({ word }) => word.text);
  if (!covered && (mistaken || present.length < absent.length + strangers.length)) {
    const nearest = [...shares]
      .sort((a, b) => b[1] - a[1])
      .slice(0, NEAREST)
      .map(([sentence]) => sentence);
    return {
      ...focus,
      missing,
      nearest,
      isMistaken: mistaken && present.length > 0 && strangers.length + +isCapitalized(all[0]) > 1,
    };
  }

  const top = best(shares.values(), (share) => share) ?? 1;
  // Half of a phrase is worth less than half of it, but a surname is nearly as good as the whole name.
  const power = all.length <= 3 && present.every(isName) ? 0.5 : needed.length > 1 && all.length <= 4 ? 2 : 1;
  for (const [sentence, share] of shares) scores.set(sentence, (share / top) ** power);
  carryOn(reading, scores);
  const doubted = covered && all.length > 3 ? absent.map(({ word }) => word.text) : [];
  return { ...focus, missing, doubted, loose: needed.length === 0 };
}

/** A focus without content words, such as "May" or "$", is looked for as it was typed. */
function literally(reading: Reading, focus: Matched): Matched {
  const keys = (words: string) =>
    ` ${wordsOf(words)
      .map((word) => word.key)
      .join(' ')} `;
  const wanted = keys(focus.text);
  const holds = ({ text }: Sentence) => (wanted.trim() ? keys(text).includes(wanted) : text.includes(focus.text));
  const scores = new Map(reading.sentences.filter(holds).map((sentence) => [sentence, 1]));
  if (scores.size === 0 && wordsOf(focus.text).length > 2) return { ...focus, general: 'unmatched' };
  return { ...focus, scores, shares: scores, missing: scores.size > 0 ? [] : [focus.text] };
}

export const scoreSentences = (reading: Reading, foci: readonly string[]): Relevance =>
  relevanceOf(
    reading,
    foci.map((text) => matchWords(reading, text)),
    false,
  );
