// Whether two statements say the same, or are worded alike and say different things.
import { align } from './align.ts';
import { isBound, isCondition, isModal, negates, refutes } from './operators.ts';
import { areOpposites } from './opposites.ts';
import { isCapitalized, type Word, wordSet, wordsOf } from './words.ts';

/** Every other word may matter: "we" and "you" are parties, and "from" and "to" are directions. */
const IDLE = wordSet('the a an that also');
const OPENS_PHRASE = wordSet('in on at by from last next this');
const PARTIES = wordSet('i we you our your my us');
const DIRECTIONS = wordSet('to from for by up down in out on off until since and or');
/** A longer stretch in another's place is other wording, and no one word that differs. */
const LONGEST_SWAP = 5;
/** Symbols, and the dash, point or brackets that belong to a figure. */
const SYMBOL =
  /[^\p{L}\p{M}\d\s%,;:.!"'“”‘’„`()[\]—–…_*。，、-]|(?<![\p{L}\d.])[-–.](?=\p{Sc}?\d)|\((?=\p{Sc}?[\d,.]+\))/gu;
/** Twins have this part of the longer one's content words in common, in the same order. */
const TWIN = 0.5;
/** Statements are on one matter when the other has this part of the shorter one's content words. */
const ONE_MATTER = 0.5;
/** Up to this many content words, a statement is so short that any other word in one's place is a difference. */
const SHORT = 10;
/** A longer one is compared by this many words, which bounds the work. */
const MOST_WORDS = 300;

/** A text's words and symbols, in order, without those that never matter. */
export function tokensOf(text: string): Word[] {
  const symbols = Array.from(text.matchAll(SYMBOL), ({ 0: symbol, index }): Word => {
    const key = symbol.replace(/[–−]/, '-');
    return { start: index, end: index + symbol.length, text: symbol, key, term: '' };
  });
  const words = wordsOf(text).flatMap((word, at, all) => {
    const [before, next] = [all[at - 1]?.key, all[at + 1]?.key];
    // "A few" is not "few", "vitamin A" has no article, and "open to all traffic" is open to traffic.
    const counts = word.key === 'a' && (next === 'few' || next === 'little' || (at > 0 && word.text === 'A'));
    if (word.key === 'all' ? before === 'to' : IDLE.has(word.key) && !counts) return [];
    // "We'll" is not "we'd", nor "No, refunds" "No refunds".
    const ending = /['’](ll|d)$/.exec(word.text)?.[1] ?? (word.key === 'no' && text[word.end] === ',' ? ',' : '');
    return ending ? { ...word, key: `${word.key}'${ending}` } : word;
  });
  return [...words, ...symbols].sort((a, b) => a.start - b.start);
}

const isSymbol = ({ key }: Word) => !/[\p{L}\d]/u.test(key);
const isFigure = ({ key }: Word) => /^\d/.test(key);

/** The same words in the same order, but for a phrase such as "in June" at the other end. */
export function saySame(a: string, b: string): boolean {
  const [ours, theirs] = [a, b].map((text) => tokensOf(text).map(({ key }) => key));
  if (ours.length !== theirs.length) return false;
  const isTurned = (from: string[], to: string[], by: number) =>
    from.every((_, i) => from[(i + by) % from.length] === to[i]);
  const isMoved = (from: string[], to: string[]) =>
    OPENS_PHRASE.has(from[0]) && [2, 3, 4].some((by) => isTurned(from, to, by));
  return isTurned(ours, theirs, 0) || isMoved(ours, theirs) || isMoved(theirs, ours);
}

/** The stretches, one of each, that stand in each other's place. Either may be empty. */
export function differencesOf(ours: readonly Word[], theirs: readonly Word[]): [Word[], Word[]][] {
  const pairs = align(ours, theirs).flatMap((match, at) => (match < 0 ? [] : [[at, match]]));
  return [...pairs, [ours.length, theirs.length]]
    .map(([at, match], i): [Word[], Word[]] => {
      const [lastAt, lastMatch] = pairs[i - 1] ?? [-1, -1];
      return [ours.slice(lastAt + 1, at), theirs.slice(lastMatch + 1, match)];
    })
    .filter(([left, right]) => left.length + right.length > 0);
}

/** The terms that a "not", a "denied" or a "false" bears on. */
function deniedIn(words: readonly Word[]): string[] {
  return words.flatMap((word, at) =>
    negates(words, at) || refutes(word)
      ? words
          .slice(at + 1, at + 6)
          .flatMap((next) => (next.term && !(isCapitalized(next) && words.length > 2 * SHORT) ? next.term : []))
          .slice(0, 1)
      : [],
  );
}

export type Likeness =
  | 'same'
  /** One denies the other, or has the opposite outcome. */
  | 'opposed'
  /** They are one sentence but for a party, a day, a figure, a unit or some other word. */
  | 'twins'
  /** They are on one matter, in other words. */
  | 'near'
  | 'apart';

export function likenessOf(a: string, b: string): Likeness {
  if (saySame(a, b)) return 'same';
  const [ours, theirs] = [a, b].map((text) => tokensOf(text).slice(0, MOST_WORDS));
  const [ourTerms, theirTerms] = [ours, theirs].map((words) =>
    words.flatMap((word) => (word.term && !isFigure(word) ? word.term : [])),
  );
  const shared = ourTerms.filter((term) => theirTerms.includes(term));
  const [fewer, more] = [ourTerms.length, theirTerms.length].sort((x, y) => x - y);
  if (shared.length === 0) return 'apart';

  const only = (terms: string[], others: string[]) => terms.filter((term) => !others.includes(term));
  const [ourDenied, theirDenied] = [ours, theirs].map(deniedIn);
  const hasOpposites = only(ourTerms, theirTerms).some((term) =>
    only(theirTerms, ourTerms).some((other) => areOpposites(term, other)),
  );
  const isOpposed =
    hasOpposites ||
    (!ourDenied.length !== !theirDenied.length && [...ourDenied, ...theirDenied].some((term) => shared.includes(term)));
  const isNear = shared.length >= ONE_MATTER * fewer && (shared.length > 1 || more <= 3);
  // Long sentences on one event have many words in common, and a "not" or a "fell" somewhere among the rest.
  const isClose =
    more <= SHORT
      ? isNear || (hasOpposites && shared.length > 1)
      : shared.length >= Math.min(TWIN * more, Math.max(2, 0.75 * fewer));
  if (isOpposed && isClose) return 'opposed';

  const differences = differencesOf(ours, theirs);
  const unmatched = differences.flatMap(([left]) => left.filter((word) => word.term && !isFigure(word))).length;
  const weighs = (word: Word, at: number, words: readonly Word[]) =>
    negates(words, at) || isModal(word) || isCondition(word) || isSymbol(word);
  const names = (word: Word) =>
    isFigure(word) || isBound(word) || PARTIES.has(word.key) || (isCapitalized(word) && !!word.term);
  const tells = (word: Word) => !!word.term || names(word) || DIRECTIONS.has(word.key);
  const swaps = differences.filter((sides) => sides.every((side) => side.some(tells) && side.length <= LONGEST_SWAP));
  const differ =
    differences.some((sides) => sides.some((side) => (more <= SHORT || side.length <= 3) && side.some(weighs))) ||
    swaps.some(
      (sides) =>
        more <= SHORT || differences.length <= 2 || sides.every((side) => side.length <= 3 && side.some(names)),
    );
  // "Ann owes Bob" and "Bob owes Ann" have all their words in common, and few of them in order.
  const [ourNames, theirNames] = [ours, theirs].map((words) =>
    words.flatMap((word) => (isCapitalized(word) && word.term) || []).join(),
  );
  const isReordered = shared.length === more && (more <= SHORT || ourNames !== theirNames);
  const inOrder = ourTerms.length - unmatched;
  if (isReordered || (differ && inOrder >= TWIN * more && (inOrder > 1 || swaps.length === 1))) return 'twins';
  return isNear ? 'near' : 'apart';
}
