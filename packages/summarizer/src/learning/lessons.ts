// Examples as tokens. All are laid out and measured before any is encoded, so that a refusal is quick.
import { GistlensError } from '@gistlens/base/errors';
import { type SourceChannel, shelfBytesPerToken, type Target } from '@gistlens/engine/gradients';
import { asWritten } from '../as-written.ts';
import { aspectOf, usesBias } from '../aspect.ts';
import { scoreSentences } from '../find/by-words.ts';
import { LIMITS } from '../limits.ts';
import type { LoadedModel } from '../loaded-model.ts';
import type { Run, Writer } from '../method.ts';
import { refuseOver } from '../options.ts';
import { layoutOf } from '../papers/inputs.ts';
import { focusBiases, shareFeatures } from '../papers/steer.ts';
import { foreignDocuments } from '../text/language.ts';
import { readDocuments } from '../text/reading.ts';
import { sum } from '../totals.ts';
import type { Notice } from '../types.ts';
import type { AdapterAbout } from './formats.ts';
import { blameExample, type CheckedExample } from './options.ts';

/** Plans go into a checkpoint's digest, so a change to their fields would make stored checkpoints start afresh. */
export interface Plan {
  channels: Omit<SourceChannel, 'keysValues'>[];
  aspect: number[];
  targets: Target[];
  truncated: boolean;
}

/** What all examples' keys and values may take between epochs: 65,000 tokens of BART. */
const SHELF_BYTES = 1.5 * 2 ** 30;

/** What makes an example teach less than its author expects. */
const FLAWS = {
  'input-truncated': 'Learning read only part of the documents',
  'input-unread': 'Some content could not be read from the files',
  'focus-not-found': 'Some or all of the focus was not found in the documents',
  'language-unsupported': 'The model needs English, which does not seem to be the language',
} as const;
type Flaw = keyof typeof FLAWS;

function flawNotices(byExample: readonly Record<Flaw, boolean>[]): Notice[] {
  return (Object.keys(FLAWS) as Flaw[]).flatMap((code) => {
    const numbers = byExample.flatMap((flaws, index) => (flaws[code] ? [index + 1] : []));
    const message = `${FLAWS[code]} of example${numbers.length > 1 ? 's' : ''} ${numbers.join(', ')}.`;
    return numbers.length > 0 ? [{ code, message }] : [];
  });
}

function targetOf(summary: string, writer: Writer): Target {
  const target = asWritten(summary.normalize(), writer);
  refuseOver(
    target.tokens.length,
    Math.min(LIMITS.exampleSummaryTokens, writer.maxOutputTokens),
    'tokens in a summary',
  );
  return target;
}

async function planOf(example: CheckedExample, steering: AdapterAbout['steering'], run: Run & { writer: Writer }) {
  const request = { ...example.request, steering };
  const writer = { ...run.writer, maxSourceTokens: LIMITS.gradientSourceTokens };
  const targets = example.summaries.map((summary) => targetOf(summary, writer));
  const reading = await readDocuments(request.documents, run);
  if (reading.sentences.length === 0) throw new GistlensError('input-empty', 'Its documents hold no words.');
  const { scores, notices } = scoreSentences(reading, request.foci);
  const { inputs, encoded } = await layoutOf(request, reading, { ...run, writer }, scores);
  const [{ channels, shares }] = inputs;
  refuseOver(
    sum(channels, ({ tokens }) => tokens.length),
    LIMITS.gradientSourceTokens,
    'tokens of source',
  );
  const biased = request.foci.length > 0 && usesBias(steering);
  const plan: Plan = {
    channels: channels.map((channel, index) => ({
      tokens: channel.tokens,
      share: shares[index],
      features: shareFeatures(channel, scores),
      biases: biased ? focusBiases(channel, scores, request) : undefined,
    })),
    aspect: aspectOf(request, writer),
    targets,
    truncated: encoded.some((part) => part < 1),
  };
  const flaws = {
    'input-truncated': plan.truncated,
    'input-unread': request.documents.some(({ unread = [] }) => unread.length > 0),
    'focus-not-found': notices.some(({ code }) => code === 'focus-not-found'),
    'language-unsupported': foreignDocuments(reading).size > 0,
  };
  return { plan, flaws };
}

export async function plansOf(
  examples: readonly CheckedExample[],
  steering: AdapterAbout['steering'],
  { backend }: LoadedModel,
  run: Run & { writer: Writer },
): Promise<{ plans: Plan[]; notices: Notice[] }> {
  const plans: Plan[] = [];
  const byExample = [];
  const distinct = new Map<string, number>();
  for (const [index, example] of examples.entries()) {
    const { plan, flaws } = await planOf(example, steering, run).catch((error) =>
      Promise.reject(blameExample(index, error)),
    );
    plans.push(plan);
    byExample.push(flaws);
    for (const { tokens } of plan.channels) distinct.set(tokens.join(), tokens.length);
    const room = Math.floor(SHELF_BYTES / shelfBytesPerToken(backend.model));
    refuseOver(
      sum(distinct.values(), (length) => length),
      room,
      `tokens in the first ${index + 1} examples`,
    );
  }
  return { plans, notices: flawNotices(byExample) };
}
