// Where documents disagree: on a figure for one thing, by saying what cannot both be true, or by a denial.
import { labelled } from '../../auto/made.ts';
import type { Sentence } from '../../text/reading.ts';
import { isFinished } from '../../text/statements/statement.ts';
import type { Notice } from '../../types.ts';
import { type Brief, type Item, type Listing, nameOf, quoteAlone } from '../listing.ts';
import { type Likeness, likenessIn } from '../sense.ts';
import { BRIEF, isBrief, isDenial, ofClaims, suspectsIn } from './claims.ts';
import { ofFigures } from './figures.ts';
import type { Pair } from './point.ts';

// Tuned on development clusters of DUC 2004.
/** The cosine from which two statements may be on one matter. */
const MATTER = 0.35;
/** Each statement is compared with this many of the closest in other documents. */
const CLOSEST = 16;
/** The checker reads this many pairs of clauses, the closest first. They are looked for in `SEARCHED` times as many statements. */
const JUDGED = { short: 60, medium: 150, long: 1500 };
const SEARCHED = 20;
/** Only statements that share a term are compared, and a term in more statements than this shows nothing. */
const COMMON = 300;
/** Between a sure point and a doubtful one. */
const OF_DENIAL = 1.2;
const MOST = { short: 4, medium: 12, long: 500 };

const MATCHED: Notice = {
  code: 'focus-uncertain',
  message:
    'Statements are matched by their words and meaning. Check that those set side by side are of the same thing and time.',
};

const says = ({ kind, words, text }: Sentence) =>
  (kind === 'table' || (kind === 'prose' && isFinished(text))) && words >= 3;

/** Of different documents, or of different speakers in one. The closest first. */
async function pairsOf({ reading, run }: Brief, likeness: Likeness): Promise<Pair[]> {
  const isOther = (a: Sentence, b: Sentence) =>
    a.document !== b.document || (reading.documents.length === 1 && a.speaker !== b.speaker);
  const pairs: Pair[] = [];
  for (const home of reading.sentences.filter(says)) {
    await run.pause();
    const sharing = home.terms.map((term) => reading.postings.get(term) ?? []).filter(({ length }) => length <= COMMON);
    const others = (isBrief(reading) ? reading.sentences : [...new Set(sharing.flat())]).filter(
      (other) => other.index > home.index && says(other) && isOther(home, other) && other.own !== home.own,
    );
    const close = others
      .map((other): Pair => [home, other, likeness(home, other)])
      .filter(([, , value]) => value >= (isBrief(reading) ? BRIEF.matter : MATTER));
    pairs.push(...close.sort((a, b) => b[2] - a[2]).slice(0, CLOSEST));
  }
  return pairs.sort((a, b) => b[2] - a[2]);
}

export async function disputes(brief: Brief): Promise<Listing> {
  const { reading, request, run } = brief;
  const likeness = likenessIn(await brief.sense.statements());
  const pairs = await pairsOf(brief, likeness);
  const figures = ofFigures(pairs, reading, likeness);
  const told = new Set(figures.flatMap(({ sides }) => sides.map(({ home }) => home)));
  const length = request.length ?? 'medium';
  const most = run.checker ? JUDGED[length] : Infinity;
  const open = pairs.filter(([a, b]) =>
    isBrief(reading) ? !told.has(a) || !told.has(b) : !told.has(a) && !told.has(b),
  );
  const suspects = await suspectsIn(open.slice(0, SEARCHED * most), brief);
  const claims = await ofClaims(suspects.slice(0, most), brief);
  for (const { home } of claims.flatMap(({ sides }) => sides)) told.add(home);
  const denials = reading.sentences.filter((each) => says(each) && !told.has(each) && isDenial(each));
  const distinct = [...new Map(denials.map((home) => [home.own, home])).values()];
  const denied = { title: 'Denied or disputed' };
  const points = [...figures, ...claims];
  const items = [...points, ...distinct.map((home) => ({ title: denied.title, sides: [{ home }], worth: OF_DENIAL }))]
    .sort((a, b) => b.worth - a.worth)
    .map(({ title, sides, worth }): Item => {
      const homes = sides.map(({ home }) => home).sort((a, b) => a.index - b.index);
      const sentences = homes.map((home) => {
        // The heading gives the other figures.
        const own = quoteAlone(home, reading);
        return reading.documents.length > 1 ? labelled(own, `[${nameOf(reading, home.document)}]`) : own;
      });
      return { section: title === denied.title ? denied : { title }, sentences, homes, worth };
    });
  const notices: Notice[] = points.length > 0 ? [MATCHED] : [];
  if (suspects.length > most || open.length > SEARCHED * most) {
    const message = `All figures were compared, but only the closest pairs of other statements.${length === 'long' ? '' : ' The length "long" compares more.'}`;
    notices.push({ code: 'list-cut', message });
  }
  if (!run.checker)
    notices.push({
      code: 'checker-missing',
      message: 'Without the checker, only differing figures and plain denials are found.',
    });
  return {
    items,
    most: MOST,
    nouns: ['point in dispute', 'points in dispute'],
    none: 'No disagreement was found. One in very different words can be missed.',
    notices,
  };
}
