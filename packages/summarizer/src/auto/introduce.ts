// Says who a speaker is, since the sentence that introduced them may be left out: a name for "he said", and the full
// name at its first mention.
import { mentionsIn } from '../text/checks/mentions.ts';
import { quotationsIn } from '../text/checks/quotes.ts';
import { neighbour, type Reading, type Sentence } from '../text/reading.ts';
import { type Word, wordsOf } from '../text/words.ts';

const UNNAMED = /(?:^(?:He|She)|(?<=,["”’']{0,2} )(?:he|she))(?= (?:said|says|added|told|wrote)\b)/;
const LOOK_BACK = 3;
const SPEAKS = /^(?:said|says|told|added|wrote)$/;

/** The one full name that a document gives for a surname, and where it first does so. */
function fullName(reading: Reading, document: number, surname: Word): { name: string; sentence: Sentence } | undefined {
  const uses = (reading.postings.get(surname.term) ?? [])
    .filter((sentence) => sentence.document === document)
    .slice(0, 50)
    .flatMap((sentence) => {
      const words = wordsOf(sentence.text);
      return mentionsIn(sentence.text, words, reading)
        .filter(({ last }) => words[last].key === surname.key)
        .map(({ first, last }) => ({
          sentence,
          given: first < last ? words[last - 1].text : '',
          name: sentence.text.slice(words[first].start, words[last].start) + surname.text,
          speaks: SPEAKS.test(words[last + 1]?.key) || SPEAKS.test(words[first - 1]?.key),
        }));
    });
  const givenNames = new Set(uses.map(({ given }) => given).filter(Boolean));
  const sure = givenNames.size === 1 && uses[0].given && uses.some(({ speaks }) => speaks);
  return sure ? uses[0] : undefined;
}

/** Who spoke last before `home`, if the few sentences before it leave no doubt. */
function lastSpeaker(reading: Reading, home: Sentence): { name: string; sentence: Sentence } | undefined {
  for (let back = 1; back <= LOOK_BACK; back++) {
    const sentence = neighbour(reading, home, -back);
    if (!sentence) return undefined;
    if (UNNAMED.test(sentence.text)) continue;
    const words = wordsOf(sentence.text);
    const verbs = [...words.keys()].filter((i) => SPEAKS.test(words[i].key));
    const names = mentionsIn(sentence.text, words, reading).filter(({ kind }) => kind === 'name');
    if (verbs.length === 0 && names.length === 0) continue;
    const follows = (first: number) =>
      first === verbs[0] + 1 && /["”’'] $/.test(sentence.text.slice(0, words[verbs[0]].start));
    const speaker = verbs.length === 1 && names.find(({ first, last }) => last === verbs[0] - 1 || follows(first));
    // "The ministry said" and "a man in Leeds said" name no one.
    if (!speaker || /^(?:the|a|an|of|in|at|for|from|with)$/.test(words[speaker.first - 1]?.key)) return undefined;
    return { name: sentence.text.slice(words[speaker.first].start, words[speaker.last].end), sentence };
  }
}

/** `earlier` is the summary so far. `cited` holds the sentences that the names came from. */
export function introduce(written: string, home: Sentence, earlier: string, reading: Reading) {
  const speaker = UNNAMED.test(written) && UNNAMED.test(home.own) ? lastSpeaker(reading, home) : undefined;
  const text = speaker ? written.replace(UNNAMED, () => speaker.name) : written;
  const words = wordsOf(text);
  const quoted = quotationsIn(text);
  const cited = speaker ? [speaker.sentence] : [];
  let result = text;
  for (const { kind, first, last } of mentionsIn(text, words, reading).reverse()) {
    const word = words[first];
    const bare = word.text.replace(/['’]s$/, '');
    const known =
      (earlier + text.slice(0, word.start)).includes(bare) ||
      quoted.some(({ start, end }) => word.start >= start && word.end <= end);
    if (kind !== 'name' || first !== last || known || /^(?:the|a|an|mr|mrs|ms|dr)$/.test(words[first - 1]?.key))
      continue;
    const full = fullName(reading, home.document, word);
    if (!full || full.sentence.index >= home.index) continue;
    result = result.slice(0, word.start) + full.name + result.slice(word.end);
    cited.push(full.sentence);
  }
  return { text: result, cited };
}
