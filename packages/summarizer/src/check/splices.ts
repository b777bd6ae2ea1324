// Checks the joints where a claim skips part of its source, or passes from one source to another. Shortening
// "Ann stood by Bea as she spoke" to "Ann spoke" keeps only true words, and says something false.

import { type Doubt, spanOf } from '../text/checks/doubt.ts';
import type { Claim, Passage } from '../text/support.ts';
import { isCapitalized, type Word, wordSet } from '../text/words.ts';

const VERBS = wordSet(`is are was were has have had will would can could may might must should does did said says told
  took made went came gave got found left lost won began became fell rose held led met ran saw sent wrote paid sold`);
const SUBJECTS = wordSet('he she they it we i you');
const JOINS = wordSet('and but or');

const isVerb = (word: Word) => VERBS.has(word.key) || (/..[^e]ed$/.test(word.key) && !isCapitalized(word));

/** Whether the verb at `to` has a subject of its own among the words skipped since `from`. */
function skipsSubject({ sentence, words }: Passage, from: number, to: number): boolean {
  const skipped = words.slice(from + 1, to);
  const last = skipped.at(-1);
  if (!last || !isVerb(words[to]) || /[,)—–]|--| - /.test(sentence.text.slice(last.end, words[to].start))) return false;
  if (SUBJECTS.has(last.key)) {
    // "Ann said she would go" may become "Ann would go"; the loss of "said" is another check's business.
    return skipped.some((word) => isCapitalized(word) && word.term) || words.slice(1, from + 1).some(isVerb);
  }
  const relative = /^(?:who|which|that)$/.test(last.key);
  if (!last.term && !relative) return false;
  return !last.key.endsWith('ly') && skipped.slice(0, -1).some(isVerb) && !JOINS.has(skipped.at(-2)?.key ?? '');
}

export function checkSplices(claim: Claim, isReworded: boolean): Doubt[] {
  const [main, ...others] = claim.passages;
  const doubt = (first: number, last: number, message: string): Doubt[] => [
    { code: 'weak-support', ...spanOf(claim, first, last), message, source: main.sentence },
  ];
  const kept = [...main.matches.keys()].filter((i) => main.matches[i] >= 0);
  for (const [k, i] of kept.slice(1).entries()) {
    if (i === kept[k] + 1 && skipsSubject(main, main.matches[kept[k]], main.matches[i])) {
      return doubt(kept[k], i, 'In the source, this may be said of someone or something else.');
    }
  }
  const content = kept.filter((i) => claim.words[i].term);
  for (const { sentence, matches } of others) {
    // Speech is cut into sentences by whoever wrote it down.
    if (isReworded && sentence.speaker && sentence.speaker === main.sentence.speaker) continue;
    const own = [...matches.keys()].filter(
      (i) => matches[i] >= 0 && claim.words[i].term && !main.sentence.terms.includes(claim.words[i].term),
    );
    // A name, with or without its description, may stand in for the source's "he" or "the company".
    const leads = own.every((i) => i < content[0]);
    if (own.every((i) => isCapitalized(claim.words[i]))) continue;
    if (leads && !claim.words.slice(0, content[0] - 1).some((word, i) => isVerb(word) && main.matches[i] < 0)) continue;
    const [from, to] = leads ? [own[own.length - 1], content[0]] : [content.findLast((i) => i < own[0]) ?? 0, own[0]];
    if (claim.words.slice(from, to).some(({ key }) => JOINS.has(key))) continue;
    return doubt(from, to, 'This sentence joins parts of two sentences of the source.');
  }
  return [];
}
