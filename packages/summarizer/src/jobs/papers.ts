// What a paper says of itself: its abstract, and its statements of finding, method and limits.
import { groupBy } from '@gistlens/base/grouping';
import { formOf } from '../auto/form.ts';
import { type Reading, type Sentence, wordsIn } from '../text/reading.ts';
import { isFinished } from '../text/statements/statement.ts';
import { best, sum } from '../totals.ts';
import type { Length } from '../types.ts';
import { spotOf } from './places.ts';

const FINDING =
  /\b(?:we (?:\w+ )?(?:f[io]u?nd|show(?:ed)?|observed?|demonstrated?|conclude)|(?:results?|findings?|data|experiments) (?:show|suggest|indicate|demonstrate|reveal)|significant|outperform)/i;
const METHOD =
  /\b(?:we (?:\w+ )?(?:used?|present|propose|compared?|measured?|recruited|analy[sz]ed?|conducted|developed?|examined?)|were (?:\w+ )?(?:compared|measured|recruited|assigned|analy[sz]ed|collected|tested|screened|included))\b/i;
const LIMIT =
  /\b(?:limitations?|caveats?|could not|cannot|(?:unable|not able) to|(?:we|study) did not|beyond the|speculat\w+|future (?:work|research|stud)|further (?:work|research|stud)|small sample|with caution|not (?:be )?(?:possible|known|clear|generali))/i;
/** It announces the limits, which follow in its paragraph. */
const ADMITS = /\b(?:limitations?|caveats?|weakness\w*|shortcomings?)\b/i;
const DESPITE = /\b(?:despite|in spite of|notwithstanding)\b/i;
const COUNTS_ON =
  /^(?:First|Second|Third|Fourth|Fifth|Finally|Last|Another|In addition|Additionally|Moreover|Further|Similarly|Also)/;

/** In words. */
const ABSTRACT = { least: 60, most: 480 };
/** How many statements of each kind are given. With an abstract, only those of limits are. */
const EACH = { finding: 3, method: 2, limit: { short: 1, medium: 6, long: 12 } };

export interface Paper {
  abstract: Sentence[];
  /** These are always given. */
  musts: Set<Sentence>;
}

const isUnder = (each: Sentence, title: RegExp, reading: Reading) =>
  spotOf(reading, each).headings.some((one) => title.test(one.title));
const isInAbstract = (each: Sentence, reading: Reading) => isUnder(each, /^abstract$/i, reading);

/** Under that heading, or else all that stands before the introduction. */
function abstractIn(statements: readonly Sentence[], reading: Reading): Sentence[] {
  const end = statements.findIndex((each) => isUnder(each, /^[\dI. ]*introduction$/i, reading));
  const opening = statements.slice(0, end < 0 ? undefined : end);
  const headed = opening.filter((each) => isInAbstract(each, reading));
  const found = (headed.length > 0 || end < 0 ? headed : opening).filter(({ own }) => isFinished(own));
  return (headed.length > 0 || wordsIn(found) >= ABSTRACT.least) && wordsIn(found) <= ABSTRACT.most ? found : [];
}

/** What the paragraph that admits to most of them goes on to list. */
function admittedIn(statements: readonly Sentence[], reading: Reading): Sentence[] {
  const admits = ({ own }: Sentence) => ADMITS.test(own) && !DESPITE.test(own);
  const isHeaded = (each: Sentence) => ADMITS.test(spotOf(reading, each).headings.at(-1)?.title ?? '');
  const paragraphs = [
    ...groupBy(statements.slice(statements.length >> 1), (each) => spotOf(reading, each).paragraph).values(),
  ];
  const listed = paragraphs.flatMap((own, at) => {
    const from = isHeaded(own[0]) ? 0 : own.findIndex(admits);
    if (from < 0) return [];
    const next = paragraphs[at + 1] ?? [];
    const run = [...own.slice(from), ...(next[0] && COUNTS_ON.test(next[0].own) ? next : [])];
    // "Our study has several limitations" names none.
    const isBare = (each: Sentence) => admits(each) && each.words < 16 && run.length > 1 && !COUNTS_ON.test(each.own);
    return [
      run.filter((each, place) => !isBare(each) && (place < 2 || COUNTS_ON.test(each.own) || LIMIT.test(each.own))),
    ];
  });
  return best(listed, ({ length }) => length) ?? [];
}

/** Nothing, unless the text has the heading "Abstract", or tells of its authors' own work, with a finding and a method. */
export function paperIn(statements: readonly Sentence[], reading: Reading, length: Length): Paper | undefined {
  const isOwn = ({ own }: Sentence) => /\b[Ww]e\b|[Tt]his (?:study|paper)/.test(own) && !/["“]/.test(own);
  const centrality = (each: Sentence) =>
    (formOf(each) * sum(each.terms, (term) => Math.log(reading.postings.get(term)?.length ?? 1))) / each.words ** 0.7;
  const [findings, methods, limits] = [FINDING, METHOD, LIMIT].map((kind) =>
    statements.filter(({ own }) => kind.test(own)).sort((a, b) => centrality(b) - centrality(a)),
  );
  const abstract = abstractIn(statements, reading);
  const isHeaded = abstract.some((each) => isInAbstract(each, reading));
  if (!isHeaded && (statements.filter(isOwn).length < 2 || findings.length === 0 || methods.length === 0)) return;
  const told =
    abstract.length > 0 && length !== 'short'
      ? abstract
      : [...findings.slice(0, EACH.finding), ...methods.slice(0, EACH.method)];
  const others = limits.filter((each) => !(ADMITS.test(each.own) && each.words < 16));
  const admitted = [...new Set([...admittedIn(statements, reading), ...others.slice(0, 4)])];
  return { abstract, musts: new Set([...told, ...admitted.slice(0, EACH.limit[length])]) };
}
