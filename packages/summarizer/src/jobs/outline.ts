// The whole of a document, part by part: by its sections where it has them, and else in equal stretches, to its end.
import { groupBy } from '@gistlens/base/grouping';
import { missingBefore } from '../auto/antecedents.ts';
import { budgetOf } from '../auto/budget.ts';
import { formOf } from '../auto/form.ts';
import { optionOf } from '../auto/select.ts';
import { type Reading, rarity, type Sentence, wordsIn } from '../text/reading.ts';
import { isFinished } from '../text/statements/statement.ts';
import { termsOf } from '../text/words.ts';
import { best, sum } from '../totals.ts';
import type { Length } from '../types.ts';
import { type Brief, type Item, type Listing, nameOf, quoteAll } from './listing.ts';
import { paperIn } from './papers.ts';
import { spotOf } from './places.ts';

interface Part {
  title: string;
  statements: Sentence[];
}

const WORDS: Record<Length, number> = { short: 130, medium: 300, long: 650 };
const STRETCHES = ['Opening', 'Early on', 'Middle', 'Later', 'Ending'];
/** More sections than this are given by the headings over them, or several together. */
const MOST_PARTS = 14;
/** A section of fewer words, and no whole sentence, is a title page or the like. */
const SMALL = 25;
/** An outline has up to this part of a text's words, and no fewer than so many of a brief one. */
const SHARE = { part: 0.4, words: 110 };
/** The statements that opening a part adds. */
const MORE = 4;
// Tuned on the development stories of SQuALITY.
/** What a term is still worth once it has been said, and the power of a statement's length that its worth is divided by. */
const [SAID, COST] = [0.15, 0.65];
/** The worth of dialogue, and of a statement that needs the one before it. */
const LESSER = 0.6;
/** A story's last statement of this many words is always given. */
const LAST_WORD = 8;
const APPARATUS =
  /^[\d. ]*(?:references|bibliography|acknowledge?ments?|author(?:s['’]?)? contributions|competing interests|(?:table of )?contents|supporting information|keywords)$/i;

const isWhole = ({ own, words }: Sentence) => words >= LAST_WORD && isFinished(own);

function inRuns<T>(items: readonly T[], count: number, size: (item: T) => number): T[][] {
  const total = sum(items, size);
  const runs = Array.from({ length: count }, (): T[] => []);
  let before = 0;
  for (const item of items) {
    runs[Math.min(count - 1, Math.floor((count * before) / total))].push(item);
    before += size(item);
  }
  return runs.filter((run) => run.length > 0);
}

/** At the first level of headings that divides the text, and does not only name it. */
function sectionsOf(statements: readonly Sentence[], reading: Reading): Part[] {
  for (let level = 0; level < 3; level++) {
    const groups = groupBy(statements, (each) => {
      const { headings } = spotOf(reading, each);
      return headings[level] ?? headings.at(-1);
    });
    const parts = [...groups]
      .map(([heading, own]) => ({ title: heading?.title ?? STRETCHES[0], statements: own }))
      .filter((part) => wordsIn(part.statements) >= SMALL || part.statements.some(isWhole));
    if (parts.length < 3 || parts.some((part) => wordsIn(part.statements) > 0.6 * wordsIn(statements))) continue;
    return inRuns(parts, Math.min(parts.length, MOST_PARTS), () => 1).map((run) => ({
      title: run.length > 1 ? `${run[0].title} to ${run[run.length - 1].title}` : run[0].title,
      statements: run.flatMap((part) => part.statements),
    }));
  }
  return [];
}

function bodyOf(reading: Reading, document: number): Sentence[] {
  const own = reading.byDocument[document];
  const body = own.filter((each) => {
    const { paragraph, headings } = spotOf(reading, each);
    const isTitle = headings.at(-1)?.start === paragraph.start;
    return each.kind === 'prose' && !isTitle && !headings.some(({ title }) => APPARATUS.test(title));
  });
  return body.length > 0 ? body : own;
}

function partsOf(statements: Sentence[], reading: Reading): Part[] {
  const sections = sectionsOf(statements, reading);
  if (sections.length > 0) return sections;
  const runs = inRuns(statements, STRETCHES.length, ({ words }) => words || 1);
  if (runs.length < STRETCHES.length || statements.length < 10)
    return runs.length > 0 ? [{ title: '', statements }] : [];
  return runs.map((run, at) => ({ title: STRETCHES[at], statements: run }));
}

/** What each term is worth in a part: those that it keeps returning to, and the whole document's own. */
function weightsOf({ statements }: Part, reading: Reading): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { terms } of statements) for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  const worth = (term: string, count: number) => {
    const everywhere = reading.postings.get(term)?.length ?? 1;
    return Math.log(count * everywhere + 0.5) ** 2 * Math.sqrt(rarity(reading, term));
  };
  return new Map([...counts].map(([term, count]) => [term, worth(term, count)]));
}

/** Best first, each for what it adds to those before it. */
function* ranked(part: Part, brief: Brief, said: Set<string>, isLast: boolean): Generator<Sentence> {
  const { reading, bearing } = brief;
  const weights = weightsOf(part, reading);
  const open = new Set(part.statements);
  const [first, last] = [part.statements[0].index, part.statements[part.statements.length - 1].index];
  function worthOf(each: Sentence): number {
    const gain = sum(
      each.lead ? termsOf(each.own) : each.terms,
      (term) => (weights.get(term) ?? 0) * (said.has(term) ? SAID : 1),
    );
    const isSpoken = /["“”]/.test(each.own);
    const toward = isLast ? 1 + (each.index - first) / (last - first + 1) : 1;
    const leans = missingBefore(reading, each, []).length > 0 || each.lead.length > each.own.length;
    return (
      (gain / each.words ** COST) *
      formOf(each) *
      toward *
      (isSpoken ? LESSER : 1) *
      (leans ? LESSER : 1) *
      (1 + (bearing?.[each.index] ?? 0))
    );
  }
  for (let next = best(open, worthOf); next; next = best(open, worthOf)) {
    open.delete(next);
    yield next;
  }
}

export async function outline(brief: Brief): Promise<Listing> {
  const { reading, request, run } = brief;
  const isLimited = request.minTokens !== undefined || request.maxTokens !== undefined;
  const aim = isLimited ? budgetOf(request, reading, 1, run).words : WORDS[request.length ?? 'medium'];
  const items: Item[] = [];
  for (const document of reading.documents.keys()) {
    const body = bodyOf(reading, document);
    const paper = paperIn(body, reading, request.length ?? 'medium');
    const abstract = paper?.abstract ?? [];
    const rest = body.filter(({ index }) => index > (abstract.at(-1)?.index ?? -1));
    const parts = [
      ...(abstract.length > 0 ? [{ title: 'Abstract', statements: abstract }] : []),
      ...partsOf(rest, reading),
    ];
    const isStory = parts.at(-1)?.title === STRETCHES.at(-1);
    const musts = paper?.musts ?? new Set(isStory ? rest.filter(({ words }) => words >= LAST_WORD).slice(-1) : []);
    const size = (part: Part) => Math.sqrt(wordsIn(part.statements));
    const whole = Math.min(
      aim / Math.sqrt(reading.documents.length),
      Math.max(SHARE.words, SHARE.part * wordsIn(reading.byDocument[document])),
    );
    const said = new Set<string>();
    const given: Sentence[] = [];
    const fifthOf = ({ start }: Sentence) =>
      Math.floor((STRETCHES.length * start) / reading.documents[document].text.length);
    let [due, used] = [0, 0];
    for (const part of parts) {
      await run.pause();
      due += (whole * size(part)) / sum(parts, size);
      const [homes, more] = [part.statements.filter((each) => musts.has(each)), [] as Sentence[]];
      if (!paper) used += wordsIn(homes);
      for (const next of ranked(part, brief, said, part === parts.at(-1) && !paper)) {
        if (homes.includes(next)) continue;
        const fits = more.length === 0 && used + next.words / 2 <= due;
        if (homes.length > 0 && !fits) {
          if (more.push(next) === MORE) break;
          continue;
        }
        const some = [...missingBefore(reading, next, homes.map(optionOf)).slice(0, 1), next].filter(
          (each) => !homes.includes(each),
        );
        homes.push(...some);
        used += wordsIn(some);
        for (const term of next.terms) said.add(term);
      }
      // However the sections fall, no fifth of the text goes unheard.
      const heard = new Set([...given, ...homes].map(fifthOf));
      const passed = part === parts.at(-1) ? STRETCHES.length : fifthOf(parts[parts.indexOf(part) + 1].statements[0]);
      for (let fifth = 0; fifth < passed && parts.length > 1; fifth++) {
        const statements = heard.has(fifth) ? [] : part.statements.filter((each) => fifthOf(each) === fifth);
        const [next] = statements.length > 0 ? ranked({ ...part, statements }, brief, said, false) : [];
        if (next) homes.push(next);
      }
      given.push(...homes);
      // The section's heading has been given.
      const lineOf = (home: Sentence) =>
        home.lead === `${part.title}: ` ? { ...optionOf(home), text: home.own + home.tail } : optionOf(home);
      const inOrder = (some: Sentence[]) => quoteAll(some.sort((a, b) => a.index - b.index).map(lineOf), reading);
      const title = [reading.documents.length > 1 && nameOf(reading, document), part.title].filter(Boolean).join(': ');
      items.push({
        section: title ? { title, more: inOrder(more.filter((each) => !homes.includes(each))) } : undefined,
        sentences: inOrder(homes),
        homes,
        worth: +(part === parts[0] || part === parts.at(-1)),
      });
    }
  }
  return {
    items,
    most: { short: 20, medium: 60, long: 1000 },
    nouns: ['part', 'parts'],
    none: 'The text has no parts.',
    isWeighed: true,
  };
}
