// Who a verb of a contract is said of.
import { capitalize } from '../auto/shorten.ts';
import { remembered } from '../remembered.ts';
import type { Reading } from '../text/reading.ts';
import { isFunctionWord } from '../text/words.ts';

const ADVERBS = String.raw`(?: (?:also|both|hereby|further|then|\w+ly))*`;
const SUBJECT = new RegExp(
  String.raw`(?:(?<opens>^(?:[\d.]+ )?|[,;:.)] (?:(?:and|but|then|or) )?)|\b(?:and|but|then|that|or|if|when|where) )` +
    String.raw`(?<article>(?:the|any|every|an?|such|all|no|each(?! party)) )?(?<name>[\p{L}’'.&-]+(?: [\p{L}’'.&-]+){0,2}?)` +
    String.raw`(?: \([^()]*\)|,? (?:who|that|which) [^,;]+,?|, [^,;]+,)?${ADVERBS} $`,
  'diu',
);
const PRONOUN = new RegExp(String.raw`\b(you|we)(?: \([^()]*\))?${ADVERBS} $`, 'i');
/** The subject was named earlier in the sentence. */
const SHARED = new RegExp(String.raw`\b(?:and|but|or|it|he|she|they)${ADVERBS} $`, 'i');
/** The endings of words for those who act, where nothing else shows that a subject is a party. */
const AGENT = /^(?:you|we|i)$|(?:[eo]r|ee|[ae]nt|ian|ist|party|partie|company|lord|staff|person|one)s?$/i;
const THING =
  /(?:ment|content|consent|rent|event|extent|patent|order|matter|transfer|number|waiver|offer|letter|fee|guarantee|neither|either|other|however)s?$/i;
const ACTS =
  /\b(?:(?:agree|acknowledge|grant|represent|warrant|undertake)s\b|agree to|(?:shall|must|will|may)(?: not)? (?!be\b|not\b|only\b|also\b))/g;
/** What no document, product or sum does, so that whatever does it is a party: "the council", "the Bank". */
const DELIBERATE =
  /^(?:(?:shall|must|will)(?: not)?(?: \w+ly)? (?:pay|repay|refund|reimburse|notify|inform|tell|give|send|submit|publish|deliver|release|appoint|consult|decide|investigate|inspect|repair|maintain|keep|hold|ensure|indemnify|obtain|respond|report|review|issue|establish|adopt|prepare|file|register|remit|remove)\b|(?:agrees?|undertakes?|commits?) to|(?:has|have|is under|are under) (?:an? (?:duty|obligation)|\S+ days to))/;
/** The "Supplier" of 'Acme Ltd (the "Supplier")'. */
const DEFINED = new RegExp(String.raw`\((?:the )?["“](\p{Lu}[\p{L} ]{1,30})["”]\)${ADVERBS} $`, 'u');

/** A verb's subject is within so many characters of it. */
export const REACH = 160;

export const isAgent = (word: string): boolean => AGENT.test(word) && !THING.test(word);
export const spelled = (name: string): string => capitalize(/\p{Ll}|^I$/u.test(name) ? name : name.toLowerCase());

interface Subject {
  name: string;
  /** What stands before it. */
  preceding: string;
  /** It opens its clause, so it is surely a subject. */
  opens: boolean;
}

/** The subject of the verb at `index`, if it can be a party. */
function subjectAt(text: string, index: number, reading: Reading, cast?: ReadonlySet<string>): Subject | undefined {
  const before = text.slice(Math.max(0, index - REACH), index);
  const isDeliberate = DELIBERATE.test(text.slice(index, index + REACH));
  const defined = DEFINED.exec(before)?.[1];
  if (defined && (isDeliberate || isAgent(defined))) return { name: defined, preceding: '', opens: true };
  const pronoun = PRONOUN.exec(before);
  const preceding = before.slice(0, pronoun?.index);
  if (pronoun && !/\b(?:to|by|from|of|for|with|against) $/i.test(preceding))
    return { name: pronoun[1], preceding, opens: true };
  const found = SUBJECT.exec(before);
  if (!found?.groups || !found.indices?.groups) return;
  const { opens, article, name } = found.groups;
  const words = name.split(' ');
  const head = words[words.length - 1];
  const isName = words.length === 1 && /^\p{Lu}/u.test(head) && (reading.capitals.get(head.toLowerCase()) ?? 0) > 0;
  const isNoun = article || /\p{Lu}|party$|s$|one$/u.test(name);
  const isPhrase = words.slice(1).some(isFunctionWord) || /^(?:to|by|from|of|for|with|in|on|under|after) /i.test(name);
  // Only of people is it said that each shall do a list of things.
  const isEach = /^(?:each|every) /i.test(article ?? '') && /^\w+:/.test(text.slice(index));
  const acts =
    opens !== undefined && (isDeliberate || isEach || cast?.has(name.toLowerCase())) && !isFunctionWord(words[0]);
  if (isPhrase || !isNoun || !(isAgent(head) || acts || (isName && !article && !THING.test(head)))) return;
  const [start] = found.indices.groups.article ?? found.indices.groups.name;
  return { name, preceding: before.slice(0, start), opens: opens !== undefined };
}

/** In lower case: those who open a clause in which they act. A defined term such as "Work" does not. */
const castOf = remembered((reading: Reading) => {
  const cast = new Set<string>();
  for (const { own } of reading.sentences) {
    for (const { index } of own.matchAll(ACTS)) {
      const subject = subjectAt(own, index, reading);
      if (subject?.opens) cast.add(subject.name.toLowerCase());
    }
  }
  return cast;
});

export const isCast = (name: string, reading: Reading): boolean =>
  /^(?:you|we)$/i.test(name) || castOf(reading).has(name.toLowerCase());

/** The party that the last clause to open with one is about. */
function earlierIn(before: string, reading: Reading): string | undefined {
  const openings = before.matchAll(
    /(?:^(?:If|Should) |^|[,;:] )(?:[Tt]he |[Ee]ach )?(you|we|\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)?) (?=\p{Ll})/gu,
  );
  return [...openings].map(([, name]) => name).findLast((name) => isAgent(name) || isCast(name, reading));
}

/** The subject of the verb at `index`, if that is a party. */
export function partyAt(text: string, index: number, reading: Reading): Omit<Subject, 'opens'> | undefined {
  const before = text.slice(Math.max(0, index - REACH), index);
  if (SHARED.test(before)) {
    const name = earlierIn(text.slice(0, index), reading);
    return name ? { name: spelled(name), preceding: '' } : undefined;
  }
  const subject = subjectAt(text, index, reading, castOf(reading));
  const isParty = subject && (subject.opens || AGENT.test(subject.name) || isCast(subject.name, reading));
  return isParty ? { ...subject, name: spelled(subject.name) } : undefined;
}
