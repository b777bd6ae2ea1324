// Examples as tokens. All are laid out and measured before any is encoded, so that a refusal is quick.
import { GistlensError } from '@gistlens/engine';
import { type SourceChannel, shelfBytesPerToken, type Target } from '@gistlens/engine/gradients';
import { LIMITS } from '../limits.ts';
import type { Run, Writer } from '../method.ts';
import { refuseOver } from '../options.ts';
import { layoutOf } from '../papers/inputs.ts';
import { aspectOf, focusBiases, shareFeatures } from '../papers/steer.ts';
import type { LoadedModel } from '../session/load.ts';
import { readDocuments, scoreSentences } from '../text/index.ts';
import { sum } from '../text/words.ts';
import type { Notice } from '../types.ts';
import type { AdapterAbout } from './formats.ts';
import { blameExample, type CheckedExample } from './options.ts';

export interface Plan {
  channels: Omit<SourceChannel, 'keysValues'>[];
  aspect: number[];
  targets: Target[];
  truncated: boolean;
}

/** What all examples' keys and values may take between epochs: 65,000 tokens of BART. */
const SHELF_BYTES = 1.5 * 2 ** 30;

function targetOf(summary: string, { search, tokenizer, maxOutputTokens }: Writer): Target {
  const forced = [search.startToken, ...(search.forcedFirstToken === undefined ? [] : [search.forcedFirstToken])];
  const tokens = [...forced, ...tokenizer.encode(summary.normalize()), search.endToken];
  refuseOver(tokens.length, Math.min(LIMITS.exampleSummaryTokens, maxOutputTokens), 'tokens in a summary');
  return { tokens, forced: forced.length };
}

async function planOf(example: CheckedExample, steering: AdapterAbout['steering'], run: Run & { writer: Writer }) {
  const request = { ...example.request, steering };
  const writer = { ...run.writer, maxSourceTokens: LIMITS.gradientSourceTokens };
  const targets = example.summaries.map((summary) => targetOf(summary, writer));
  const reading = await readDocuments(request.documents, run);
  if (reading.sentences.length === 0) throw new GistlensError('input-empty', 'Its documents hold no words.');
  const { scores } = scoreSentences(reading, request.foci);
  const { inputs, encoded } = await layoutOf(request, reading, { ...run, writer }, scores);
  const [{ channels, shares }] = inputs;
  refuseOver(
    sum(channels, ({ tokens }) => tokens.length),
    LIMITS.gradientSourceTokens,
    'tokens of source',
  );
  const biased = request.foci.length > 0 && (steering === 'relattn' || steering === 'bias');
  return {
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
}

export async function plansOf(
  examples: readonly CheckedExample[],
  steering: AdapterAbout['steering'],
  { backend }: LoadedModel,
  run: Run & { writer: Writer },
): Promise<Plan[]> {
  const plans: Plan[] = [];
  const distinct = new Map<string, number>();
  for (const [index, example] of examples.entries()) {
    const plan = await planOf(example, steering, run).catch((error) => Promise.reject(blameExample(index, error)));
    plans.push(plan);
    for (const { tokens } of plan.channels) distinct.set(tokens.join(), tokens.length);
    const room = Math.floor(SHELF_BYTES / shelfBytesPerToken(backend.model));
    refuseOver(
      sum(distinct.values(), (length) => length),
      room,
      `tokens in the first ${index + 1} examples`,
    );
  }
  return plans;
}

export function truncationNotices(plans: readonly Plan[]): Notice[] {
  const cut = [...plans.keys()].filter((index) => plans[index].truncated).map((index) => index + 1);
  const message = `Learning read only part of the documents of example${cut.length > 1 ? 's' : ''} ${cut.join(', ')}.`;
  return cut.length > 0 ? [{ code: 'input-truncated', message }] : [];
}
