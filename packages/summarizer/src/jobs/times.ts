// The words of a statement that say by when, or on what condition, and the dates and amounts that it gives.
import { MONTH } from '../text/months.ts';

const WEEKDAY = String.raw`(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day\b`;
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?\b`;
const DATE = String.raw`(?:${DAY} (?:of )?${MONTH}|${MONTH}\.? (?:the )?${DAY})(?:,? \d{4})?|\d{4}-\d\d-\d\d|\d{1,2}[./]\d{1,2}[./]\d{2,4}|\d{1,2}(?:st|nd|rd|th)\b|${MONTH}(?: \d{4})?`;
const CLOCK = String.raw`\d{1,2}(?::\d\d)? ?[AaPp]\.?[Mm]\b|\d{1,2}:\d\d|noon|midnight`;
const NEAR = String.raw`today|tonight|tomorrow|(?:next|this) (?:week|month|year|quarter|meeting|time|morning|afternoon|evening)|(?:the )?(?:end|start|(?:\p{L}+(?:st|nd|rd|th)|last)(?: (?:business|working))?(?: day)?) of (?:the |this |next |each )?\p{L}+`;
const MOMENT = `(?:(?:next |this )?${WEEKDAY}(?:,? (?:the )?(?:${DATE}))?|(?:the )?(?:${DATE})|${CLOCK}|${NEAR})`;
const SPELL = String.raw`(?:[\p{L}\d-]+ )(?:\(\d+\) )?(?:business |working |calendar |clear |full )?(?:minute|hour|day|week|month|year)s?\b`;
/** To the end of its phrase. */
const REST = String.raw`(?:(?! (?:and|or|but|shall|must|will|if|unless|to (?!the |each |any ))\b)(?:[^,;:.()]|[.,](?=\d)))*`;

const DEADLINE = new RegExp(
  [
    `(?:[Ww]ithin|[Aa]t least|[Nn]ot? (?:less|fewer|more) than|[Ee]very|in) ${SPELL}(?:['’]s?)?(?: (?:of|after|from|following|before|prior to|in advance|(?:prior |written )*notice)${REST})?`,
    `${SPELL}(?:['’]s?)? (?:(?:prior |advance |written )*notice|(?:after|before|prior to|in advance)${REST})`,
    `(?:[Nn]ot? later than|[Oo]n or before|[Pp]rior to|[Bb]efore|[Uu]pon|[Aa]s soon as|on (?:termination|demand|request)|at the time)\\b${REST}`,
    `(?:[Bb]y|[Uu]ntil|[Oo]n|due|at) ${MOMENT}(?: (?:day )?of (?:each|every) \\p{L}+)?`,
    `${NEAR}|[Pp]romptly|[Ii]mmediately|without (?:undue )?delay|annually|(?:month|week|quarter)ly(?= in |[,.;])`,
  ]
    .map((form) => String.raw`\b(?:${form})`)
    .join('|'),
  'gu',
);
const CONDITION =
  /\b(?:only if|if|unless|provided that|in the event|in case|whenever|when|so long as|as long as|except)\b(?:[^,;:.]|[.,](?=\d)|,(?= (?:\S+ ){0,3}?(?:\S+,|and |or )))*/giu;
/** "Based upon" and "relies upon" give no time. */
const NO_TIME = /(?:based|rel(?:y|ies|ied)|agreed|binding|depend\w*|conditioned|called|imposed) $/i;

function phrasesOf(text: string, pattern: RegExp): string | undefined {
  const found = [...text.matchAll(pattern)].filter(
    ({ index }) => !NO_TIME.test(text.slice(Math.max(0, index - 14), index)),
  );
  return found.map(([phrase]) => phrase.trim()).join('; ') || undefined;
}

export const deadlineIn = (text: string): string | undefined => phrasesOf(text, DEADLINE);
const PERIOD = new RegExp(
  String.raw`\b(?:(?:within|prior to|no later than|at least) ${SPELL}|(?!the )${SPELL}['’]?s? (?:(?:prior |advance |written )*notice|after|before))`,
  'iu',
);
/** As "within 30 days" and "10 days' notice" do. */
export const setsPeriod = (text: string): boolean => PERIOD.test(text);
export const conditionIn = (text: string): string | undefined => phrasesOf(text, CONDITION);

const VALUES = {
  date: new RegExp(String.raw`\b(?:${DATE}|${WEEKDAY}|tomorrow|next (?:week|month))`, 'gu'),
  clock: new RegExp(String.raw`\b(?:${CLOCK})`, 'gu'),
  amount: /\p{Sc} ?\d[\d,.]*\d*(?<![,.])|\b\d[\d,.]* ?(?:%|per ?cent|dollars|pounds|[Ee]uros?|USD|EUR|GBP)/gu,
};

export const withoutValues = (text: string): string =>
  Object.values(VALUES).reduce((rest, pattern) => rest.replace(pattern, ''), text);

export const figuresIn = (text: string): string[] => text.match(/\d+(?:[.,:]\d+)*/g) ?? [];

export type ValueKind = keyof typeof VALUES;

/** By kind, and each as its numbers and the starts of its words, so that "3rd May" is "May 3". */
export function valuesIn(text: string): Map<ValueKind, string[][]> {
  const partsOf = (value: string) =>
    value
      .toLowerCase()
      .replace(/(?<=\d)(?:st|nd|rd|th)|,|\b(?:of|the)\b/g, '')
      .match(/\d+(?:[.:]\d+)*|(?<![a-z])[a-z]{2,3}/g) ?? [];
  const found = Object.entries(VALUES).map(([kind, pattern]): [ValueKind, string[][]] => [
    kind as ValueKind,
    [...text.replace(/^May (?=\D)|\b\w{1,10}:\/\/\S+/g, '').matchAll(pattern)].map(([value]) => partsOf(value)),
  ]);
  return new Map(found.filter(([, values]) => values.length > 0));
}

/** Whether both give a date, a time or an amount, and `later` ends on another. "From 3 May to 10 May" does. */
export function movesValue(earlier: string, later: string): boolean {
  const [before, after] = [earlier, later.replace(/\b(?:instead of|rather than|not) [^,;.]*/g, '')].map(valuesIn);
  const agree = (a: string[], b: string[]) =>
    a.every((part) => b.includes(part)) || b.every((part) => a.includes(part));
  // "Friday" may be the 14th, and "07.04.2025" the 7th of April or the 4th of July.
  const styleOf = (value: string[]) =>
    /^\d+\W\d+\W\d+$/.test(value.join(' ')) ? 'figures' : /\d/.test(value.join()) ? 'mixed' : 'words';
  return [...after].some(([kind, values]) => {
    const last = values[values.length - 1];
    const like = (before.get(kind) ?? []).filter((value) => styleOf(value) === styleOf(last));
    return like.length > 0 && !agree(like[like.length - 1], last);
  });
}
