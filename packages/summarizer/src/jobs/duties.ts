// The duties of a contract or a regulation, by party. A duty is told by its grammar, and is only ever quoted.
import { labelled } from '../auto/made.ts';
import { optionOf } from '../auto/select.ts';
import { capitalize } from '../auto/shorten.ts';
import { PAUSE_EVERY, type Reading, type Sentence } from '../text/reading.ts';
import { GAP, withoutGaps } from '../text/statements/statement.ts';
import type { Section, SummarySentence } from '../types.ts';
import { isMeeting, scopeOf } from './kinds.ts';
import { type Brief, type Item, type Listing, nameOf, particularsOf, quoteAll } from './listing.ts';
import { spotOf } from './places.ts';
import { conditionIn, deadlineIn } from './times.ts';

const FIRM = String.raw`shall|must|may (?:not|only)|(?:is|are) (?:\w+ly )?(?:required|obliged|obligated|expected|responsible|prohibited|forbidden|due|payable|not (?:allowed|permitted|authori[sz]ed))|(?<!may (?:\w+ly )?)(?:agree|undertake|covenant|promise)s?(?: not)? to|(?<!(?:may|can|to|not|,|or) )(?:assigns|waives|warrants|hereby (?:assign|waive)s?)(?= )|(?<=\bn(?:o|either) \w+ (?:\w+ \w+ \w+ )?)(?:may|will)|(?<=(?:no circumstances|no event|no time) )(?:may|will|can)`;
/** These bind only a party. Said of anything else they foretell. */
const MILD = `will|won['’]t|should|cannot|can['’]t|can only|ha(?:s|ve) to|needs? to|(?:is|are) to|agrees? that`;
const MODAL = new RegExp(String.raw`\b(?:(?<firm>${FIRM})|${MILD})\b`, 'giu');
/** What follows says how things stand, or gives a right. */
const STATE =
  /^,?(?: (?:not|also|then|only|hereby|\w+ly|at all times))* (?:no longer|have (?:\w+ )?access|mean|includes?(?=,| without)|have (?:the|no|a) (?:\w+ )?(?:right|opportunity|meaning|liability|obligation|effect)|be (?:\w+ly )?(?:under|subject to|deemed|construed|interpreted|governed|considered|treated|entitled|free|able|liable|binding|void|valid|effective|understood|in (?:full )?(?:force|effect)|(?:required|responsible|obligated)(?<=not be \w+)))\b/i;
/** These do too, unless a party is to do them. */
const HAPPENS =
  /^,?(?: (?:not|also|then|only|\w+ly))* (?:(?<=not )include|apply|survive|remain|continue|constitute|terminate|expire|end|commence|begin|govern|prevail|control|inure|bind|affect|supersede|operate|become)\b/i;
const DISCLAIMS =
  /\bnothing (?:in|herein|contained)\b|\b(?:in no event|under no (?:circumstances|legal))\b.{0,400}\bliab/i;
/** "Provided that you keep the notice" and "These terms do not allow you to" bind without a modal. */
const IMPLIED =
  /\b(?:provided(?:, however,)? that|on (?:the )?condition that|only if|(?:not (?:allow|permit)|require)s?) (you|the \w+)\b(?! (?:is|are|was|has been)\b)/i;
const PERMITS_IF =
  /\bmay\b.{0,600}?\b(?:provided(?:, however,)?(?: that\b|:| \w+ (?:party|gives?))|only if|on (?:the )?condition)/i;
const IMPERATIVE = /^(?:Do not|Don['’]t|Never|Always|Please(?! feel)|Make sure|Be sure|Ensure)\b/;
const SUBJECT =
  /(?:^|[,;:)] (?:(?:and|but|then|or) )?|\b(?:and|but|then|that|or) )(?:(?:the|any|every|an?|such|all|no|each(?! party)) )?([\p{L}’'.&-]+(?: [\p{L}’'.&-]+){0,2}?)(?: \([^()]*\)|,? (?:who|that|which) [^,;]+,?|, [^,;]+,)?(?: (?:also|hereby|further|then|\w+ly))* $/iu;
/** The endings of words for those who act, where nothing else shows that a subject is a party. */
const AGENT = /^(?:you|we|i)$|(?:[eo]r|ee|[ae]nt|ian|ist|party|partie|company|lord|staff|person|one)s?$/i;
const THING =
  /(?:ment|content|consent|rent|event|extent|patent|order|matter|transfer|number|waiver|offer|letter|fee|guarantee|neither|either|other|however)s?$/i;

/** In characters: where a title ends, a lead-in too long to repeat, and an item too brief to stand apart. */
const [TITLE, LONG_LEAD, BRIEF] = [100, 60, 100];

/** A modal's subject and verb are within so many characters of it. */
const REACH = 160;

interface Duty {
  parties: string[];
  isFirm: boolean;
}

function partyBefore(before: string, after: string, reading: Reading): string | undefined {
  const inverted = /\bno (?:circumstances|event|time) $/i.test(before) && /^ (you|we|the \w+)\b/i.exec(after);
  if (inverted) return capitalize(inverted[1].replace(/^the /i, ''));
  const pronoun = /\b(you|we)(?: \([^()]*\))?(?: (?:also|hereby|further|\w+ly))* $/i.exec(before);
  const isObject = pronoun && /\b(?:to|by|from|of|for|with|against) $/i.test(before.slice(0, pronoun.index));
  const subject = pronoun && !isObject ? pronoun[1] : SUBJECT.exec(before)?.[1];
  if (
    !subject ||
    (/^(?: not)? be \w+(?:ed|en|de|id|nt)\b/.test(after) && !/^(?: not)? be (?:required|obliged)/.test(after))
  )
    return;
  const words = subject.split(' ');
  const head = words[words.length - 1];
  const isName =
    words.length === 1 &&
    /^\p{Lu}/u.test(head) &&
    !/\b(?:the|this|any|such) $/i.test(before.slice(0, -head.length - 1));
  const isKnown = AGENT.test(head) || (isName && (reading.capitals.get(head.toLowerCase()) ?? 0) > 0);
  const hasSmallWord = words.some((word) =>
    /^(?:to|by|from|of|for|with|in|on|and|n?or|that|under|after|agrees)$/i.test(word),
  );
  return isKnown && !THING.test(head) && !hasSmallWord
    ? capitalize(/\p{Ll}|^I$/u.test(subject) ? subject : subject.toLowerCase())
    : undefined;
}

export function dutyIn({ text, own, lead, kind, isSetAside }: Sentence, reading: Reading): Duty | undefined {
  if ((kind !== 'prose' && kind !== 'table') || isSetAside || /\?$/.test(own) || DISCLAIMS.test(text)) return;
  // An item has its lead-in's duty, unless it states one itself.
  for (const said of lead ? [own, text] : [own]) {
    const found = [...said.matchAll(MODAL)].flatMap(({ 0: modal, index, groups }) => {
      const [before, after] = [
        said.slice(Math.max(0, index - REACH), index),
        said.slice(index + modal.length).slice(0, REACH),
      ];
      const party = partyBefore(before, after, reading);
      const isDisclaimed = /^(?: not)? be liable|^ that (?!you (?:will|shall|must))/i.test(after) && !groups?.firm;
      // "You do not have to", "Do I have to?" and "Feedback that we cannot use" bind nobody.
      const isIdle =
        /(?:\b(?:not|n['’]t|Do \w+)|(?<!agrees? |provided )\b(?:that|which) \w+) $/.test(before) && !groups?.firm;
      return STATE.test(after) || (!party && HAPPENS.test(after)) || isDisclaimed || isIdle || !(groups?.firm || party)
        ? []
        : { party, isFirm: !!groups?.firm };
    });
    const implied = IMPLIED.exec(said)?.[1].replace(/^the /i, '') ?? (IMPERATIVE.test(said) ? 'you' : undefined);
    if (found.length === 0 && implied && AGENT.test(implied) && !THING.test(implied))
      found.push({ party: capitalize(implied.toLowerCase()), isFirm: false });
    // The conditions of a permission bind whoever uses it.
    const permitted = found.length === 0 && PERMITS_IF.exec(said);
    if (permitted)
      found.push({ party: partyBefore(said.slice(0, permitted.index).slice(-REACH), '', reading), isFirm: false });
    if (found.length === 0) continue;
    const parties = [...new Set(found.flatMap(({ party }) => party ?? []))];
    return { parties, isFirm: found.some(({ isFirm }) => isFirm) };
  }
  // What has a term to meet is a duty, however it is put: "…can continue if you comply within 32 days".
  return /\bif you\b.{0,300}\bwithin \S+ (?:\(\d+\) )?(?:\w+ )?days\b/i.test(own)
    ? { parties: ['You'], isFirm: false }
    : undefined;
}

interface Found extends Duty {
  /** Several are the brief items of one list. */
  homes: Sentence[];
}

/** `isLed` says that its lead-in has just been given, and need not be again. */
function sentencesOf({ homes, parties }: Found, isLed: boolean, reading: Reading): SummarySentence[] {
  const [home] = homes;
  // The items of one list are said under their lead-in, and so under its number.
  const lead = homes.length > 1 && home.governors.at(-1);
  const { clause: number, headings } = spotOf(reading, lead ? { ...home, ...lead } : home);
  const title = headings.length > 1 || (headings[0]?.start ?? 0) > TITLE ? headings.at(-1)?.title : undefined;
  const clause = /^[\dIVXL]/.test(number) ? number : [title, number].filter(Boolean).join(' ');
  const lines = isLed ? [{ ...optionOf(home), text: `${GAP} ${home.own}${home.tail}` }] : homes.map(optionOf);
  return quoteAll(lines, reading).map((sentence) => {
    const { text } = sentence;
    const said = homes.length > 1 ? text : home.lead + home.own;
    const found = { party: parties.join(' and '), deadline: deadlineIn(said), condition: conditionIn(text), clause };
    const isShown = !clause || (text.startsWith(clause) && /^\.?[ :]/.test(text.slice(clause.length)));
    return { ...(isShown ? sentence : labelled(sentence, `[${clause}]`)), particulars: particularsOf(found) };
  });
}

/** The duties under one long lead-in stay together, so that it is said once. */
function itemsOf(all: readonly Found[], section: Section, rank: number, reading: Reading): Item[] {
  const items: Required<Item>[] = [];
  for (const found of all) {
    const [home] = found.homes;
    const last = items.at(-1);
    const lead = last && withoutGaps(last.homes[0].lead);
    const isLed = !!lead && lead.length > LONG_LEAD && lead === withoutGaps(home.lead) && found.homes.length === 1;
    const sentences = sentencesOf(found, isLed && home.own.search(MODAL) >= 0, reading);
    const worth = rank + +found.isFirm + +sentences.some(({ particulars }) => particulars?.deadline);
    const item = { section, sentences, homes: found.homes, worth, size: 1 };
    if (!last || !sentences[0].text.includes(`${GAP} ${home.own}`) || !isLed) items.push(item);
    else
      items[items.length - 1] = {
        ...last,
        sentences: [...last.sentences, ...sentences],
        homes: [...last.homes, home],
        size: last.size + 1,
      };
  }
  return items;
}

export async function duties({ reading, request, run }: Brief): Promise<Listing> {
  const { statements, notices } = scopeOf(reading, (document) => !isMeeting(reading, document), 'as it is a meeting');
  const byDocument = reading.documents.map((): Found[] => []);
  for (const home of statements) {
    if (home.index % PAUSE_EVERY === 0) await run.pause();
    const duty = dutyIn(home, reading);
    if (!duty) continue;
    const last = byDocument[home.document].at(-1);
    // Items that are only a few words make one duty with their lead-in.
    const isBrief = home.list?.isOpen && home.own.length < BRIEF && !deadlineIn(home.own);
    const goesOn = isBrief && last && last.homes[0].list === home.list && last.homes[0].own.length < BRIEF;
    if (goesOn && `${last.parties}` === `${duty.parties}` && !deadlineIn(last.homes[0].own)) last.homes.push(home);
    else byDocument[home.document].push({ ...duty, homes: [home] });
  }
  const asked = request.foci.join(' ').toLowerCase();
  const keyOf = ({ parties }: Found) => parties.join(' and ').toLowerCase().replace(/s$/, '');
  const rank = (key: string) => (!key ? -1 : key !== 'we' && asked.includes(key) ? 2 : +(key === 'you'));
  const items = byDocument.flatMap((own, document) => {
    const keys = [...new Set(own.map(keyOf))].sort((a, b) => rank(b) - rank(a));
    return keys.flatMap((key) => {
      const some = own.filter((found) => keyOf(found) === key);
      const name = some[0].parties.join(' and ') || (keys.length > 1 ? 'Other requirements' : 'Requirements');
      const title = byDocument.length > 1 ? `${nameOf(reading, document)}: ${name}` : name;
      return itemsOf(some, { title }, rank(key), reading);
    });
  });
  const none = 'No statement that binds anyone was found.';
  return { items, most: { short: 8, medium: 60, long: 1000 }, nouns: ['duty', 'duties'], none, notices };
}
