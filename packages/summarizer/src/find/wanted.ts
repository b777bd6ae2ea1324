// What kind of answer a question wants, where its form says so, and whether some words hold one.
import { MONTH } from '../text/months.ts';

const NUMBER = String.raw`\d|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty|dozens?|hundreds?|thousands?|millions?|half)\b`;
const SPELL = /\b(?:second|minute|hour|day|week|month|year|decade)s?\b/i;

const KINDS: [asks: RegExp, holds: RegExp][] = [
  [
    /\bwhat time\b(?! limit| period| frame)/i,
    /\d(?::\d\d| ?[ap]\.?m\b| o'clock)|\bat \d|\b(?:noon|midday|midnight)\b/i,
  ],
  [/\bhow old\b|\bage\b/i, /\b\d{1,3}\b(?![,.]\d)|\baged?\b|[- ]old\b/i],
  [
    /\bhow (?:long|soon|often|quickly)\b|\b(?:time limit|notice period)\b/i,
    new RegExp(`${SPELL.source}|ly\\b|\\buntil\\b|\\bend of\\b`, 'i'),
  ],
  [
    /^\W*(?:and )?(?:by )?when\b|\b(?:deadline|(?:what|which) (?:date|day|year))\b/i,
    new RegExp(`${SPELL.source}|\\d|day\\b|\\b${MONTH}|\\b(?:before|after|upon|once|night|morning)\\b`),
  ],
  [
    /\bhow much\b(?! (?:notice|time))|\b(?:cost|price|what amount)\b/i,
    /\p{Sc}|\d|\b(?:free|pounds|dollars|euros?|percent|half)\b/u,
  ],
  [/\bhow (?:many|much)\b/i, new RegExp(`${NUMBER}|\\bno(?:ne|body)?\\b`, 'i')],
];

/** Nothing, where any words could be the answer. */
export const wantedBy = (question: string): RegExp | undefined => KINDS.find(([asks]) => asks.test(question))?.[1];
