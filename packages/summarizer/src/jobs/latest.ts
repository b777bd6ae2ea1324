// Where a matter stands in a mail thread: what each message says on it, the newest first.
import type { Line } from '../auto/compose.ts';
import { formOf } from '../auto/form.ts';
import { optionOf } from '../auto/select.ts';
import type { Sentence } from '../text/reading.ts';
import { correctionIn } from '../text/statements/replies.ts';
import { heldShare } from '../text/support.ts';
import { termsOf, wordsOf } from '../text/words.ts';
import { best } from '../totals.ts';
import { type Brief, type Item, type Listing, marked, quoteAll } from './listing.ts';
import { type Message, messagesOf } from './messages.ts';
import { announcesChange, movesIn } from './moves.ts';
import { spotOf } from './places.ts';
import { likenessIn } from './sense.ts';
import { valuesIn } from './times.ts';

/** A statement is on the matter from this score. It has its bearing, its likeness to the best, and these for its kind. */
const ON = { score: 0.45, after: 0.35, value: 0.3, change: 0.25 };
/** In a longer file, a message with a date in it is likelier to be on something else. */
const ONE_THREAD = 25;
/** The statements of the two newest messages on the matter, and of each before them. */
const EACH = { newest: 4, earlier: 2 };
const SIGNED = 3;
/** In words. */
const GREETING = 6;
/** Subjects that open with so many of the same characters are of one thread. */
const SUBJECT = 20;
const MOST = { short: 3, medium: 8, long: 200 };

/** Whatever was asked, the reader must hear this. */
const CALLS_OFF = /\b(?:called off|cancell?ed|postponed)\b/i;

/** Greetings, signatures and links say nothing. */
const saysSomething = (each: Sentence) =>
  each.kind !== 'code' &&
  (announcesChange(each) ||
    (termsOf(each.own.replace(/(?<!\S)(?=\S*[/@])\S+/g, '')).length > 1 &&
      (wordsOf(each.own).length > GREETING ||
        !!each.list ||
        /[.!?:]\W?$/.test(each.own) ||
        valuesIn(each.own).size > 0)));
/** Without the sender, whom the heading has given. A quotation keeps the line that attributes it. */
function lineOf(home: Sentence): Line {
  const bare = (text: string) => (home.speaker ? text.replaceAll(`${home.speaker}: `, '') : text);
  const [lead, tail] = [bare(home.lead).replace(/\[Quoted\] From: [^:]*: /, ''), bare(home.tail)];
  return { ...optionOf(home), home: { ...home, lead, tail }, text: lead + home.own + tail };
}

export async function latest({ request, reading, run, sense, bearing }: Brief): Promise<Listing> {
  const found = messagesOf(reading);
  // Documents that are no mail are taken in the order given.
  const all: Message[] =
    found.length > 0
      ? found
      : reading.byDocument.map((statements, document) => ({ sender: reading.documents[document].name, statements }));
  const uses = new Map<string, number>();
  for (const { own } of all.flatMap(({ statements }) => statements)) uses.set(own, (uses.get(own) ?? 0) + 1);
  // What ends every message is a signature.
  const isNews = (each: Sentence) =>
    saysSomething(each) && ((uses.get(each.own) ?? 0) < SIGNED || valuesIn(each.own).size > 0);
  const messages = all.map((each) => {
    const news = each.statements.filter(isNews);
    return { ...each, statements: news.length > 0 || each !== all.at(-1) ? news : each.statements };
  });
  const likeness = likenessIn(await sense.statements());
  const bears = (each: Sentence) => bearing?.[each.index] ?? formOf({ ...each, isSetAside: false }) / 2;
  const anchor = best(
    messages.flatMap(({ statements }) => statements),
    (each) => bears(each) + 0.2 * valuesIn(each.own).size,
  );
  const closest = messages
    .flatMap(({ statements }) => statements)
    .sort((a, b) => bears(b) - bears(a))
    .slice(0, EACH.newest);
  const kinds = closest.flatMap(({ own }) => [...valuesIn(own).keys()]);
  // The finder scores only what is near its best, and a later message seldom says it as fully as the first.
  const asked = termsOf(request.foci.join(' ')).filter((term) => reading.postings.has(term));
  const weight = messages.length <= ONE_THREAD ? 1 : 0.5;
  /** A date in another thread of a mailbox is no news on this one. */
  const subjectOf = (each: Sentence) =>
    found.length > 0 && reading.documents[each.document].parts
      ? spotOf(reading, each)
          .headings[0]?.title.replace(/^(?:\W*(?:re|fwd?|aw):)+ */i, '')
          .slice(0, SUBJECT)
      : '';
  const subject = anchor && subjectOf(anchor);
  const moves = await movesIn(messages, likeness, run);
  const movers = new Set(closest.map((each) => moves.get(each)?.by));
  function scoreOf(each: Sentence): number {
    const hasValue = [...valuesIn(each.own).keys()].some((kind) => kinds.includes(kind));
    const own = Math.max(bears(each), likeness(each, anchor ?? each), heldShare(reading, asked, termsOf(each.own)));
    return (
      own +
      ON.change * +movers.has(each) +
      (!anchor || subjectOf(each) === subject ? weight : 0) *
        (ON.value * +hasValue + ON.change * +announcesChange(each))
    );
  }

  let isAfter = true;
  let [heard, more] = [0, 0];
  const given = new Set<Sentence>();
  const items: Item[] = [];
  for (const { sender, date, statements } of messages.toReversed()) {
    await run.pause();
    const scored = statements.map((home) => ({ home, score: scoreOf(home) })).sort((a, b) => b.score - a.score);
    // What came after the best match may outdate it, so less is asked of that.
    const needed = isAfter && weight === 1 ? ON.after : ON.score;
    const isNewer = isAfter;
    isAfter &&= !statements.includes(anchor as Sentence);
    const ends = (home: Sentence) => isNewer && weight === 1 && CALLS_OFF.test(home.own);
    const isOn = scored[0]?.score >= needed || statements.some(ends);
    // The thread's last word is always given, since it may settle the matter without naming it.
    const isLast = items.length === 0 && !!scored[0] && subjectOf(scored[0].home) === subject;
    if (!isOn && !isLast) continue;
    if (items.length >= MOST[request.length ?? 'medium']) {
      more++;
      continue;
    }
    const isNewest = heard < 2 || statements.includes(anchor as Sentence);
    // The newest word on it is read with its reasons.
    const belongs = ({ home, score }: (typeof scored)[number]) =>
      score >= needed ||
      ends(home) ||
      correctionIn(home.own) ||
      (heard === 0 && Math.abs(home.index - scored[0].home.index) <= 1);
    const homes = scored
      .filter(belongs)
      .slice(0, isNewest ? EACH.newest : EACH.earlier)
      .map(({ home }) => home)
      .sort((a, b) => a.index - b.index);
    const standing = !isOn ? 'Last message' : heard++ === 0 ? 'Latest' : 'Earlier';
    const title = [standing, [sender, date].filter(Boolean).join(', ')].filter(Boolean).join(': ');
    // A mark stands only under what explains it.
    const fateOf = (home: Sentence) => {
      const move = moves.get(home);
      return move && given.has(move.by) ? move.fate : undefined;
    };
    // The items of one list are said under one lead-in, unless one is to be marked.
    const sentences = (homes.some(fateOf) ? homes.map((home) => [home]) : [homes]).flatMap((some) =>
      quoteAll(some.map(lineOf), reading).map((each) => marked(each, fateOf(some[0]))),
    );
    items.push({ section: { title }, sentences, homes, worth: -items.length });
    for (const home of homes) given.add(home);
  }
  return {
    items,
    more,
    most: MOST,
    nouns: ['earlier message', 'earlier messages'],
    none: 'No message speaks of it.',
    isWeighed: true,
  };
}
