// Whether a statement binds anyone, told by its grammar.
import type { Reading, Sentence } from '../text/reading.ts';
import { isFunctionWord } from '../text/words.ts';
import { isAgent, isCast, partyAt, REACH, spelled } from './parties.ts';

const FIRM = [
  String.raw`shall|must|may (?:not|only|be \w+ only)(?<!may or may not)`,
  String.raw`(?:is|are) (?:(?!not|no)\w+ )?(?:required|obliged|obligated|expected|responsible|prohibited|forbidden|due|payable)`,
  '(?:is|are) not (?:allowed|permitted|authori[sz]ed)',
  String.raw`(?<=\bno (?:\w+ ){1,3})(?:is|are) (?:allowed|permitted)`,
  String.raw`(?<!may (?:\w+ly )?)(?:agree|undertake|covenant|promise|commit)s?(?: not)? to`,
  String.raw`(?:ha(?:s|ve)|(?:is|are) under) (?:an?|the) (?:\w+ )?(?:duty|obligation|responsibility) (?:not )?to`,
  String.raw`ha(?:s|ve) \S+ (?:\(\d+\) )?(?:\w+ )?(?:hour|day|week|month)s? (?:in which )?to|(?:is|are) (?:not )?to(?= be \w+(?:ed|en|de|id|pt|nt)\b)`,
  '(?<!(?:may|can|to|not|,|or) )(?:assigns|waives|warrants|hereby (?:assign|waive)s?)(?= )',
  String.raw`(?<=\byou (?:hereby )?)(?:grant|authori[sz]e)`,
  String.raw`(?<=\bn(?:o|either) \w+ (?:\w+ \w+ \w+ )?)(?:may|will)|(?<=(?:no circumstances|no event|no time) )(?:may|will|can)`,
].join('|');
/** These bind only a party. Said of anything else they foretell. */
const MILD = `will|won['’]t|should|cannot|can['’]t|can only|ha(?:s|ve) to|needs? to|(?:is|are) to|agrees? that|pays`;
const MODAL = new RegExp(String.raw`\b(?:(?<firm>${FIRM})|${MILD})\b`, 'giu');
/** What follows says how things stand, or gives a right. */
const STATE =
  /^,?(?: (?:not|also|then|only|hereby|in no way|\w+ly|at all times))* (?:no longer|own|have (?:\w+ )?access|mean|includes?(?=,| without)|have (?:the|no|a|any) (?:\w+ )?(?:(?<!not have the )right|opportunity|meaning|liability|obligation|effect)|be (?:\w+ly )?(?:subject to|deemed|construed|used to construe|interpreted|governed|considered|treated|entitled|free|able|liable|binding|void|valid|effective|understood|in (?:full )?(?:force|effect)|(?:required|responsible|obligated)(?<=not be \w+)))\b/i;
/** These do too, unless a party is to do them. */
const HAPPENS =
  /^,?(?: (?:not|also|then|only|otherwise|in no way|\w+ly))* (?:(?<=not )include|apply|survive|remain|continue|constitute|terminate|expire|end|commence|begin|govern|prevail|control|inure|bind|affect|supersede|operate|become|be (?:implied|reformed|limited|severed))\b/i;
const PASSIVE = /^(?: not)? be (?!required|obliged)\w+(?:ed|en|de|id|nt)\b/;
const DISCLAIMS =
  /\bnothing (?:in|herein|contained)\b|\b(?:in no event|under no (?:circumstances|legal))\b.{0,400}\bliab/i;
/** What stands before the subject of a clause that only describes or supposes, as "anything that" and "if" do. */
const DEPENDS =
  /\b(?:(?<!(?:agrees?|provided|however,|ensures?|understands?|acknowledges?|warrants?|except|condition|note) )that|which|whom|if|whether|because|unless|hopes?|thinks?|believes?|sure) $/i;
const SUPPOSES = /(?:^|[,;:] )(?:if|in the event|where|when|unless|to the extent)\b[^,;]*$/i;
/** "Provided that you keep the notice" and "It is your responsibility" bind without a modal. */
const IMPLIED =
  /\b(?:(?:provided(?:, however,)? that|on (?:the )?condition that|only if|(?:not (?:allow|permit)|require)s?) (you|the \w+)\b(?! (?:is|are|was|has been)\b)|is (you(?=r )|(?:the )?\w+(?=['’]s ))\S+ (?:\w+ )?(?:responsibility|duty|obligation)|is (?:an offen[cs]e|unlawful|illegal|the (?:duty|responsibility)) (?:for|of) (?:an?|any|the|every|each) (\w+))/i;
const PERMITS_IF =
  /\b(?:may|(?:is|are) permitted)\b.{0,600}?(?:\bprovided(?:, however,)?(?: that\b|:| \w+ (?:party|gives?))|, provided (?!by|in|to|for|under|with)|\bonly if|\bon (?:the )?condition)/i;
const IMPERATIVE = /^(?:Do not|Don['’]t|Never|Always|Please(?! feel)|Make sure|Be sure|Ensure)\b/;
const ORDER = /^(?:If [^,]+, )?(\p{L}+)(?<!ing|ed|ly|[^s]s) (?:him|her|it|them|us|your)\b.*\.$/u;
const FINITE = /(?<!^If [^,]*)\b(?:is|are|was|were|has|have|had|may|can|could|would|might|do|does|did)\b/;

export interface Duty {
  parties: string[];
  isFirm: boolean;
}

function modalsIn(said: string, reading: Reading): Duty[] {
  return [...said.matchAll(MODAL)].flatMap(({ 0: modal, index, groups }) => {
    const isFirm = !!groups?.firm;
    const before = said.slice(Math.max(0, index - REACH), index);
    const after = said.slice(index + modal.length).slice(0, REACH);
    const inverted = /\bno (?:circumstances|event|time) $/i.test(before) && /^ (?:the )?(\w+)/i.exec(after)?.[1];
    const subject = partyAt(said, index, reading);
    const party = inverted ? spelled(inverted) : PASSIVE.test(after) ? undefined : subject?.name;
    const isAside = /\([^()]*$/.test(before) && !isFirm;
    const isDependent = subject
      ? // "The things we need to do" has no "that".
        DEPENDS.test(subject.preceding) ||
        (!isFirm && /\b(?!and|but|then|that|so|or)\p{Ll}+s $/u.test(subject.preceding))
      : /\b(?:that|which|who) $/.test(before) || (SUPPOSES.test(before) && after.includes(','));
    // "You do not have to" and "Do I have to?" bind nobody, and "I will" is a remark.
    const isIdle =
      !isFirm &&
      (!party || party === 'I' || /\b(?:not|n['’]t|Do \w+) $/.test(before) || /^(?: not)? be liable/i.test(after));
    const isState = STATE.test(after) || (!party && HAPPENS.test(after));
    return isAside || isDependent || isIdle || isState ? [] : { parties: party ? [party] : [], isFirm };
  });
}

/** "Keep him on a lead" opens with a word that is no subject, goes on with an object, and has no other verb to hang on. */
function isOrder(said: string, reading: Reading): boolean {
  const [, verb] = ORDER.exec(said) ?? [];
  const isTaken = !verb || isFunctionWord(verb) || (reading.capitals.get(verb.toLowerCase()) ?? 0) > 0;
  return IMPERATIVE.test(said) || (!isTaken && !FINITE.test(said));
}

function dutyOf(written: string, reading: Reading): Duty | undefined {
  const said = written.replace(/(?<=\p{L})['’](ll|re)\b/gu, (_, end) => (end === 'll' ? ' will' : ' are'));
  const found = modalsIn(said, reading);
  if (found.length > 0)
    return {
      parties: [...new Set(found.flatMap(({ parties }) => parties))],
      isFirm: found.some(({ isFirm }) => isFirm),
    };
  const [, conditioned, owner, bound] = IMPLIED.exec(said) ?? [];
  const implied =
    (conditioned ?? owner ?? bound)?.replace(/^the /i, '') ?? (isOrder(said, reading) ? 'you' : undefined);
  if (implied && (isAgent(implied) || isCast(implied, reading))) return { parties: [spelled(implied)], isFirm: false };
  // The conditions of a permission bind whoever uses it.
  const permitted = PERMITS_IF.exec(said);
  const party = permitted && partyAt(said, permitted.index, reading)?.name;
  return permitted ? { parties: party ? [party] : [], isFirm: false } : undefined;
}

/** It lifts a duty that the text lays down. */
export const exempts = ({ own }: Sentence): boolean =>
  /\b(?:(?:obligation|requirement|duty|duties|restriction|section|clause|paragraph|article|rule)s?\b[^.]{0,80}\b(?:shall|do|does|will) not apply|(?:is|are|shall be) exempt)\b/i.test(
    own,
  );

export function dutyIn({ text, own, lead, list, kind, isSetAside }: Sentence, reading: Reading): Duty | undefined {
  if ((kind !== 'prose' && kind !== 'table') || isSetAside || /\?$/.test(own) || DISCLAIMS.test(text)) return;
  const stated = dutyOf(own, reading);
  // An item finishes its lead-in's duty. All of a contract may stand under "agree to the following".
  const isLed = lead && (list || !stated) && !/\bagrees? (?:to the following|as follows)/i.test(lead);
  return stated?.parties.length || !isLed ? stated : (dutyOf(text, reading) ?? stated);
}
