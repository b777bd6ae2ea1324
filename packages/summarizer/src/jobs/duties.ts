// The duties of a contract or a regulation, by party. A duty is told by its grammar, and is only ever quoted.
import { labelled } from '../auto/made.ts';
import { optionOf } from '../auto/select.ts';
import { capitalize } from '../auto/shorten.ts';
import { PAUSE_EVERY, type Reading, type Sentence } from '../text/reading.ts';
import { best } from '../totals.ts';
import type { Section } from '../types.ts';
import { type Brief, type Item, type Listing, nameOf, quoteAll, ROOMY } from './listing.ts';
import { spotOf } from './places.ts';
import { conditionIn, deadlineIn } from './times.ts';

const FIRM = String.raw`shall|must|may (?:not|only)|(?:is|are) (?:\w+ly )?(?:required|obliged|obligated|expected|responsible|prohibited|forbidden|due|payable|not (?:allowed|permitted|authori[sz]ed))|(?:agree|undertake|covenant|promise)s?(?: not)? to|(?:hereby |further )?(?:assigns?|waives?)(?= )`;
/** These bind only a party. Said of anything else they foretell. */
const MILD = `will|won['’]t|should|cannot|can['’]t|can only|ha(?:s|ve) to|needs? to|(?:is|are) to|agrees? that`;
const MODAL = new RegExp(String.raw`\b(?:(?<firm>${FIRM})|${MILD})\b`, 'giu');
/** What follows says how things stand, or gives a right. */
const STATE =
  /^,?(?: (?:not|also|then|only|hereby|\w+ly|at all times))* (?:mean|includes?(?=,| without)|apply|survive|remain|continue|constitute|terminate|expire|end|commence|begin|govern|prevail|control|inure|bind|affect|supersede|operate|exceed|become|have (?:the|no|a) (?:\w+ )?(?:right|meaning|liability|obligation|effect)|be (?:\w+ly )?(?:deemed|construed|interpreted|governed|considered|treated|entitled|free|able|liable|binding|void|valid|effective|understood|in (?:full )?(?:force|effect)|(?:required|responsible|obligated)(?<=not be \w+)))\b/i;
const DISCLAIMS = /\b(?:in no event|nothing (?:in|herein|contained)|under no (?:circumstances|legal))\b/i;
/** "Provided that you keep the notice" and "These terms do not allow you to" bind without a modal. */
const IMPLIED =
  /\b(?:provided(?:, however,)? that|on (?:the )?condition that|only if|(?:not (?:allow|permit)|require)s?) (you|the \w+)\b/i;
const IMPERATIVE = /^(?:Do not|Don['’]t|Never|Always|Please|Make sure|Be sure|Ensure)\b/;
const SUBJECT =
  /(?:^|[,;:)] |\b(?:and|but|then|that|or) )(?:(?:the|each|any|every|an?|such|all|no) )?((?:either |both |neither )?[\p{L}’'.&-]+(?: [\p{L}’'.&-]+){0,2}?)(?: \([^()]*\)|,? (?:who|that|which) [^,;]+,?|, [^,;]+,)?(?: (?:also|hereby|further|then|\w+ly))* $/iu;
/** The endings of words for those who act, where nothing else shows that a subject is a party. */
const AGENT = /^(?:you|we|i)$|(?:[eo]r|ee|[ae]nt|ian|ist|party|partie|company|lord|staff|person|one)s?$/i;
const THING =
  /(?:ment|content|consent|rent|event|extent|patent|order|matter|transfer|number|waiver|offer|letter|fee|guarantee|neither|either|other|however)s?$/i;

interface Duty {
  parties: string[];
  isFirm: boolean;
}

function partyBefore(before: string, after: string, reading: Reading): string | undefined {
  const pronoun = /\b(you|we)(?: \([^()]*\))?(?: (?:also|hereby|further|\w+ly))* $/i.exec(before);
  const isObject = pronoun && /\b(?:to|by|from|of|for|with|against) $/i.test(before.slice(0, pronoun.index));
  const subject = pronoun && !isObject ? pronoun[1] : SUBJECT.exec(before.slice(-160))?.[1];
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
  const hasSmallWord = words.slice(0, -1).some((word) => /^(?:to|by|from|of|for|with|in|on|and|or|that)$/i.test(word));
  return isKnown && !THING.test(head) && !hasSmallWord
    ? capitalize(/\p{Ll}/u.test(subject) ? subject : subject.toLowerCase())
    : undefined;
}

export function dutyIn({ text, own, lead, kind, isSetAside }: Sentence, reading: Reading): Duty | undefined {
  if ((kind !== 'prose' && kind !== 'table') || isSetAside || /\?$/.test(own) || DISCLAIMS.test(text)) return;
  // An item has its lead-in's duty, unless it states one itself.
  for (const said of lead ? [own, text] : [own]) {
    const found = [...said.matchAll(MODAL)].flatMap(({ 0: modal, index, groups }) => {
      const after = said.slice(index + modal.length);
      const party = partyBefore(said.slice(0, index), after, reading);
      const isDisclaimed = /^(?: not)? be liable|^ that (?!you (?:will|shall|must))/i.test(after) && !groups?.firm;
      return STATE.test(after) || isDisclaimed || !(groups?.firm || party) ? [] : { party, isFirm: !!groups?.firm };
    });
    const implied = IMPLIED.exec(said)?.[1].replace(/^the /i, '') ?? (IMPERATIVE.test(said) ? 'you' : undefined);
    if (implied && AGENT.test(implied) && !THING.test(implied))
      found.push({ party: capitalize(implied.toLowerCase()), isFirm: false });
    if (found.length === 0) continue;
    const parties = [...new Set(found.flatMap(({ party }) => party ?? []))];
    return { parties, isFirm: found.some(({ isFirm }) => isFirm) };
  }
  // What has a term to meet is a duty, however it is put: "…can continue if you comply within 32 days".
  return /\bif you\b.*\bwithin \S+ (?:\(\d+\) )?(?:\w+ )?days\b/i.test(own)
    ? { parties: ['You'], isFirm: false }
    : undefined;
}

function itemOf(
  homes: Sentence[],
  party: string | undefined,
  isFirm: boolean,
  reading: Reading,
): Omit<Item, 'section'> {
  const spot = spotOf(reading, homes[0]);
  // The items of one list are said under their lead-in, and so under its number.
  const lead = homes.length > 1 && homes[0].governors.at(-1);
  const { clause: number, headings } = lead ? spotOf(reading, { ...homes[0], ...lead }) : spot;
  const title = headings.length > 1 || (headings[0]?.start ?? 0) > 100 ? headings.at(-1)?.title : undefined;
  const clause = /^[\dIVXL]/.test(number) ? number : [title, number].filter(Boolean).join(' ');
  const sentences = quoteAll(homes.map(optionOf), reading).map((sentence) => {
    const { text } = sentence;
    const [deadline, condition] = [deadlineIn(text), conditionIn(text)];
    const found = Object.entries({ party, deadline, condition, clause }).filter(([, value]) => value);
    const isShown = !clause || text.startsWith(`${clause} `) || text.startsWith(`${clause}. `);
    return { ...(isShown ? sentence : labelled(sentence, `[${clause}]`)), particulars: Object.fromEntries(found) };
  });
  const isTimed = sentences.some(({ particulars }) => particulars.deadline);
  return { sentences, homes, worth: +isFirm + +isTimed + (party ? 0.5 : 0) };
}

export async function duties({ reading, request, run }: Brief): Promise<Listing> {
  const found: { homes: Sentence[]; party?: string; isFirm: boolean }[] = [];
  for (const home of reading.sentences) {
    if (home.index % PAUSE_EVERY === 0) await run.pause();
    const duty = dutyIn(home, reading);
    if (!duty) continue;
    const party = duty.parties.join(' and ') || undefined;
    const last = found.at(-1);
    // Items that are only a few words make one duty with their lead-in.
    const isBrief = home.list?.isOpen && home.list.items.every(({ own }) => own.length < 100 && !deadlineIn(own));
    if (isBrief && last && last.homes[0].list === home.list && last.party === party) last.homes.push(home);
    else found.push({ homes: [home], party, isFirm: duty.isFirm });
  }
  const asked = request.foci.join(' ').toLowerCase();
  const keyOf = (party = '') => party.toLowerCase().replace(/s$/, '');
  const rank = (key: string) => (!key ? -1 : key !== 'we' && asked.includes(key) ? 2 : +(key === 'you'));
  const items = reading.byDocument.flatMap((_, document) => {
    const own = found.filter(({ homes }) => homes[0].document === document);
    const keys = [...new Set(own.map(({ party }) => keyOf(party)))].sort((a, b) => rank(b) - rank(a));
    return keys.flatMap((key) => {
      const some = own.filter(({ party }) => keyOf(party) === key);
      const name =
        best(some, ({ party = '' }) => -party.length)?.party ??
        (keys.length > 1 ? 'Other requirements' : 'Requirements');
      const section: Section = { title: reading.documents.length > 1 ? `${nameOf(reading, document)}: ${name}` : name };
      return some.map(({ homes, party, isFirm }) => {
        const item = itemOf(homes, party, isFirm, reading);
        return { ...item, section, worth: item.worth + rank(key) };
      });
    });
  });
  return { items, most: ROOMY, nouns: ['duty', 'duties'], none: 'No statement that binds anyone was found.' };
}
