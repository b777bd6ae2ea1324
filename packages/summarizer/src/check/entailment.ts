// Asks the checker whether a sentence follows from the statements that it rests on. It cannot see what a sentence left
// out, nor a name or figure that is nearly right, so the checks on those stay whatever it says.
import { embedAll } from '../find/embed.ts';
import { cosine } from '../find/vector.ts';
import type { Run } from '../method.ts';
import type { Doubt } from '../text/checks/doubt.ts';
import { neighbour, type Reading, type Sentence } from '../text/reading.ts';
import type { Claim } from '../text/support.ts';
import type { Checked } from '../text/trace.ts';
import { best } from '../totals.ts';

// Tuned on the development half of QAGS.
/** The probability from which a sentence follows from one statement; and from several, or is contradicted. */
const ENTAILED = { likely: 0.7, sure: 0.9 };
/** The statements closest in meaning that are tried, beside the one closest in words. */
const CLOSEST = 2;
/** With this part of its words in their sources' order, a sentence was pieced together and not reworded. */
const COPIED = 0.75;

async function closestTo(text: string, reading: Reading, run: Run): Promise<Sentence[]> {
  if (!run.finder) return [];
  const vectors = await embedAll(reading, run.finder, run);
  const [own] = await run.finder.passages([text]);
  const cosines = vectors.map((vector) => cosine(own, vector));
  return reading.sentences.toSorted((a, b) => cosines[b.index] - cosines[a.index]).slice(0, CLOSEST);
}

const inOrder = (sentences: readonly (Sentence | undefined)[]) =>
  [...new Set(sentences)].filter((each) => each !== undefined).sort((a, b) => a.index - b.index);

const isCopied = ({ words, passages }: Claim) =>
  words.filter((_, at) => passages.some(({ matches }) => matches[at] >= 0)).length >= COPIED * words.length;

export async function withEntailment(checked: Checked, reading: Reading, run: Run): Promise<Checked> {
  const { claim, cited, doubts } = checked;
  const { checker } = run;
  if (!checker || cited.some(({ text }) => text === claim.text)) return checked;
  const main = claim.passages[0]?.sentence;
  const closest = await closestTo(claim.text, reading, run);
  const singles = [...new Set([...(main ? [main] : []), ...closest])];
  if (singles.length === 0) return checked;

  const judge = async (premises: Sentence[][]) => {
    const pairs = premises.map((premise) => ({
      premise: premise.map(({ text }) => text).join(' '),
      claim: claim.text,
    }));
    return (await checker.judge(pairs)).map((verdict, i) => ({ ...verdict, premise: premises[i] }));
  };
  const alone = await judge(singles.map((sentence) => [sentence]));
  let support = best(alone, ({ entailed }) => entailed);
  if (!support || support.entailed < ENTAILED.likely) {
    // The checker takes halves of two statements for a whole, so copied words may lean only on what says who is meant.
    const naming = cited.filter((each) => !claim.passages.some(({ sentence }) => sentence === each));
    const premises = isCopied(claim)
      ? [inOrder([...naming, main])]
      : [
          inOrder([neighbour(reading, singles[0], -1), singles[0]]),
          inOrder(singles),
          inOrder([...cited, ...closest.slice(0, 1)]),
        ];
    support = (await judge(premises.filter(({ length }) => length > 1))).find(
      ({ entailed }) => entailed >= ENTAILED.sure,
    );
  }
  if (support) {
    // Shared words alone make no source of a statement.
    const sources =
      isCopied(claim) || support.premise.includes(main) ? [...support.premise, ...cited] : support.premise;
    return {
      claim,
      cited: [...new Set(sources)],
      doubts: doubts.filter(({ isOfWording }) => !isOfWording),
    };
  }

  const against = alone.find(
    ({ contradicted, premise }) => contradicted >= ENTAILED.sure && premise[0] === (closest[0] ?? main),
  );
  const message = against ? 'The source seems to say otherwise.' : 'This does not seem to follow from the source.';
  const source = against?.premise[0] ?? singles[0];
  const doubt: Doubt = { code: 'not-entailed', start: 0, end: claim.text.length, message, source };
  return { claim, cited, doubts: [...doubts.filter(({ isOfWording }) => !isOfWording), doubt] };
}
