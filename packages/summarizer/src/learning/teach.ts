// Teaches an instruction model, which needs no gradients: a few of the examples go into its shared prefix. Loaded only
// when used.
import { GistlensError } from '@gistlens/base/errors';
import { claimsIn } from '../check/claims.ts';
import type { LoadedChat } from '../loaded-model.ts';
import type { Request, Run } from '../method.ts';
import { readDocuments } from '../text/reading.ts';
import { findSupport } from '../text/support.ts';
import { textOf } from '../writing/passages.ts';
import { fingerprintOf, worseNotices } from './adapter.ts';
import { compare, meanWords } from './compare.ts';
import { TEACHING, type Teaching } from './formats.ts';
import type { CheckedExample, LearnEvent, LearnRequest } from './options.ts';
import { writeTensorFile } from './tensor-file.ts';
import type { Learning } from './types.ts';

/** What the examples may take of every prompt. Each token is held beside the documents' own. */
const SHOWN = { tokens: 600, examples: 4 };
/** Up to four words and a colon. */
const LABEL = /^[^\s:]+(?: [^\s:]+){0,3}:(?=\s)/;

function labelOf(summaries: readonly string[]): string {
  const [label = ''] = LABEL.exec(summaries[0]) ?? [];
  return summaries.length > 1 && summaries.every((summary) => summary.startsWith(label)) ? label : '';
}

/** The model will only ever see a few passages, so an example shows it those that its summary rests on. */
async function shownOf({ request, summaries }: CheckedExample, label: string, run: Run) {
  const reading = await readDocuments(request.documents, run);
  const summary = summaries[0].slice(label.length).trim();
  const sources = claimsIn(summary).flatMap((claim) => findSupport(claim, reading).passages.slice(0, 2));
  const statements = [...new Set(sources.map(({ sentence }) => sentence))].sort((a, b) => a.index - b.index);
  return { passages: statements.map((statement) => textOf([statement]) + statement.tail), foci: request.foci, summary };
}

export async function teach(
  request: LearnRequest,
  { model, run, summarize }: { model: LoadedChat; run: Run; summarize(request: Request): Promise<{ text: string }> },
  emit: (event: LearnEvent) => void,
): Promise<Learning> {
  const { steering, combine } = request.examples[0].request;
  if (steering !== 'auto' || combine !== 'auto') {
    const message = 'An instruction model is taught under the default method only. The published ones learn on BART';
    throw new GistlensError('option-invalid', `${message}: choose "bart-large-cnn".`);
  }
  const split = request.examples.length - request.validation;
  const training = request.examples.slice(0, split);
  const label = labelOf((split > 1 ? training : request.examples).flatMap(({ summaries }) => summaries));
  const shown: Teaching['shown'] = [];
  let room = SHOWN.tokens;
  for (const [index, example] of training.entries()) {
    if (shown.length === SHOWN.examples) break;
    emit({ type: 'learning', stage: 'read', done: index / split });
    const each = await shownOf(example, label, run);
    const size = model.chat.tokenizer.encode([...each.passages, ...each.foci, each.summary].join(' ')).length;
    if (size > room || each.passages.length === 0) continue;
    room -= size;
    shown.push(each);
  }
  emit({ type: 'learning', stage: 'read', done: 1 });

  const about = {
    model: model.publicName,
    fingerprint: await fingerprintOf(model),
    shown,
    label,
    words: meanWords(training),
    examples: split,
  };
  const onProgress = (done: number) => emit({ type: 'learning', stage: 'compare', done });
  const file = new Blob([await writeTensorFile(TEACHING, about, {})]);
  const { comparisons = [], scores = undefined } = request.compare
    ? await compare(request.examples.slice(split), split, file, summarize, onProgress)
    : {};
  const held = `This adapter holds the text of ${shown.length} of the examples: their foci, their summaries and passages of their documents. Share it only with those who may read them.`;
  const none =
    'No example was short enough to show the model, or rested on its documents. Only their length and their opening label were learned.';
  return {
    adapter: await writeTensorFile(TEACHING, { ...about, scores }, {}),
    epochs: [],
    bestEpoch: 0,
    comparisons,
    scores,
    notices: [
      shown.length > 0 ? { code: 'adapter-holds-text', message: held } : { code: 'nothing-learned', message: none },
      ...worseNotices(scores),
    ],
  };
}
