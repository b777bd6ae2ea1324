// Chooses sentences that together say the most of a goal within a budget: greedy weighted coverage
// (Lin and Bilmes, 2010), after one sentence for each focus.
import type { Run } from '../method.ts';
import { PAUSE_EVERY, type Reading, type Sentence } from '../text/reading.ts';
import { termsOf } from '../text/words.ts';
import { best, sum } from '../totals.ts';
import type { Budget } from './budget.ts';
import { formOf } from './form.ts';
import { conceptsOf, type Goal } from './goal.ts';

/** A sentence that the summary could hold. */
export interface Option {
  text: string;
  terms: readonly string[];
  words: number;
  /** The source sentence that it is, or was made from. */
  home: Sentence;
  /** Scales what it is worth. */
  merit: number;
}

const SHORTLIST = 300;
/** Headings, scraps and code are chosen only when there is nothing else. */
const MIN_MERIT = 0.15;
/** Short of this part of its aim, a summary takes a lesser sentence that fits when the best one does not. */
export const FULL_ENOUGH = 0.75;
/** A sentence is passed over when it has this part of its terms in common with one that was chosen. See rivals.ts. */
const REPEAT = 0.6;

/** A sentence adds too little when the summary already has this part of its terms. */
const STALE = 0.6;
/** What a concept is still worth once it has been said. */
const SAID = 0.3;
/** Worth is divided by this power of the length, so a shortening that keeps the point beats its source. */
const COST = 0.6;
/** A focus is covered by a sentence with this bearing on it. */
export const COVERED = 0.4;

/** From this bearing, a statement may be the answer. */
const CLOSE = 0.3;

export const optionOf = (home: Sentence): Option => ({
  text: home.text,
  terms: home.terms,
  words: home.words,
  home,
  merit: formOf(home),
});

/** They have their lead-in or their headers in common, which makes neither a repeat. */
const areSiblings = (a: Sentence, b: Sentence) =>
  a.document === b.document && a.governors.length > 0 && a.governors[0].start === b.governors[0]?.start;

function repeats(a: Option, b: Option): boolean {
  if (a.home === b.home || a.text === b.text) return true;
  const [ours, theirs] = areSiblings(a.home, b.home) ? [termsOf(a.home.own), termsOf(b.home.own)] : [a.terms, b.terms];
  const [short, long] = ours.length < theirs.length ? [ours, theirs] : [theirs, ours];
  const shared = short.filter((term) => long.includes(term)).length;
  return shared > REPEAT * short.length;
}

function worthOf(option: Option, goal: Goal, said: ReadonlySet<string>): number {
  const gain = sum(conceptsOf(option.terms), (c) => (goal.weights.get(c) ?? 0) * (said.has(c) ? SAID : 1));
  return ((gain + 1e-6) / Math.max(1, option.words) ** COST) * option.merit * goal.interest[option.home.index];
}

/** The documents' sentences that have a chance of being chosen. */
export async function shortlist(reading: Reading, goal: Goal, run: Run): Promise<Option[]> {
  const none = new Set<string>();
  const hasStatements = reading.sentences.some(({ kind }) => kind !== 'label');
  const valued: { option: Option; worth: number }[] = [];
  for (const sentence of reading.sentences) {
    if (sentence.index % PAUSE_EVERY === 0) await run.pause();
    if (sentence.kind === 'label' && hasStatements) continue;
    const option = optionOf(sentence);
    valued.push({ option, worth: worthOf(option, goal, none) });
  }
  const ranked = valued.sort((a, b) => b.worth - a.worth).map(({ option }) => option);
  const ofFoci = goal.foci.flatMap(({ scores }) =>
    ranked.filter(({ home }) => (scores.get(home) ?? 0) > 0.6).slice(0, 20),
  );
  const ofTopics = [...new Set(goal.topics)].flatMap((topic) =>
    ranked.filter(({ home }) => goal.topics[home.document] === topic).slice(0, 20),
  );
  return [...new Set([...ranked.slice(0, SHORTLIST), ...ofFoci, ...ofTopics])];
}

/** Best first. `taken` is kept, and counts against the budget. */
export function select<O extends Option>(
  options: readonly O[],
  goal: Goal,
  budget: Budget,
  taken: readonly O[] = [],
): O[] {
  const chosen: O[] = [];
  const said = new Set<string>();
  let open = [...options];
  let words = 0;
  let tokens = 0;
  const take = (option: O) => {
    chosen.push(option);
    words += option.words;
    tokens += budget.tokensOf(option.text);
    for (const concept of conceptsOf(option.terms)) said.add(concept);
    const isStale = ({ terms, home }: O) => {
      const own = home.lead ? termsOf(home.own) : terms;
      return own.filter((term) => said.has(term)).length > STALE * own.length;
    };
    open = open.filter((other) => !repeats(option, other) && !isStale(other));
  };
  const next = (weight: (option: O) => number): O | undefined => {
    for (;;) {
      const pool = open.filter((option) => weight(option) > 0);
      const option = best(pool, (o) => weight(o) * worthOf(o, goal, said));
      if (!option || tokens + budget.tokensOf(option.text) <= budget.maxTokens) return option;
      open = open.filter((other) => other !== option);
    }
  };

  taken.forEach(take);
  for (const focus of goal.foci) {
    const fit = (option: O) => bearingOf(option, focus);
    if (chosen.some((option) => fit(option) >= COVERED)) continue;
    const weight = (o: O) => fit(o) ** 2 * (1 + sum(goal.foci, (other) => (other === focus ? 0 : bearingOf(o, other))));
    // "Bob joined the board" looks like a repeat of "Ann joined the board", unless Bob is a focus.
    if (!open.some((o) => fit(o) > 0)) {
      open.push(...options.filter((o) => fit(o) >= COVERED && !chosen.some(({ home }) => home === o.home)));
    }
    const option = next(weight);
    if (option) take(option);
  }
  for (const focus of taken.length === 0 && goal.foci.length === 1 ? goal.foci : []) {
    while (chosen.length < goal.closest) {
      const fits = (o: O) => bearingOf(o, focus) >= CLOSE && tokens + budget.tokensOf(o.text) <= budget.maxTokens;
      const option = best(
        open.filter((o) => o.merit >= MIN_MERIT && fits(o)),
        (o) => bearingOf(o, focus),
      );
      if (!option) break;
      take(option);
    }
  }
  const good = (option: O) => goal.onTopic[option.home.index] && option.merit >= MIN_MERIT;
  // A sentence is added only if that brings the length nearer to its aim.
  const fits = (option: O) => words + option.words / 2 <= budget.words;
  const unheard = ({ home }: O) =>
    !chosen.some((other) => goal.topics[other.home.document] === goal.topics[home.document]);
  const pick = (): O | undefined => {
    const top = next((option) => +(good(option) && unheard(option))) ?? next((option) => +good(option));
    if (chosen.length === 0 || tokens < budget.minTokens) return top ?? next(() => 1);
    if (top && fits(top)) return top;
    return words < FULL_ENOUGH * budget.words ? next((option) => +(good(option) && fits(option))) : undefined;
  };
  for (let option = pick(); option; option = pick()) take(option);
  return chosen;
}

/** A shortened sentence bears on a focus only if it keeps the words by which its source did. */
export function bearingOf({ home, terms }: Option, focus: Goal['foci'][number]): number {
  const score = focus.scores.get(home) ?? 0;
  const kept = (list: readonly string[]) => list.filter((term) => focus.terms.has(term)).length;
  return score && score * Math.min(1, (kept(terms) + 0.1) / (kept(home.terms) + 0.1));
}

/** A shortening may have lost the very words for which its statement was chosen. */
export const keepsFoci = (shortened: Option, whole: Option, { foci }: Goal): boolean =>
  foci.every((focus) => bearingOf(shortened, focus) >= 0.5 * bearingOf(whole, focus));
