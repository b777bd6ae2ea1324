// The files that learning stores. docs/learning.md describes them; what they hold must stay readable.

import { GistlensError } from '@gistlens/base/errors';
import { MAX_RANK } from '@gistlens/engine';
import * as v from 'valibot';
import type { SteeringMethod } from '../types.ts';
import { type Format, readTensorFile } from './tensor-file.ts';
import type { AdapterInfo } from './types.ts';

const whole = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

const AdapterSchema = v.object({
  model: v.string(),
  fingerprint: v.string(),
  steering: v.picklist(['relattn', 'bias', 'prefix', 'question', 'none']),
  parts: v.object({ relevance: v.boolean(), bias: v.boolean(), rank: whole(MAX_RANK), shareFeatures: whole(2) }),
  /** Of the examples' summaries: the mean in words, and the extremes in tokens. */
  length: v.object({ words: whole(1e4), leastTokens: whole(1e4), mostTokens: whole(1e4) }),
  examples: whole(1e6),
  scores: v.optional(v.object({ before: v.number(), after: v.number() })),
});

export type AdapterAbout = v.InferOutput<typeof AdapterSchema>;

export const ADAPTER: Format<AdapterAbout, 'values'> = {
  name: 'gistlens-adapter',
  noun: 'adapter',
  version: 1,
  about: AdapterSchema,
  tensors: ['values'],
};

const TeachingSchema = v.object({
  model: v.string(),
  fingerprint: v.string(),
  /** The examples that go into the prompt, each with the passages that its summary rests on. */
  shown: v.array(v.object({ passages: v.array(v.string()), foci: v.array(v.string()), summary: v.string() })),
  /** What every summary opens with, such as "Bottom line:". It may be empty. */
  label: v.string(),
  /** The mean of the examples' summaries. */
  words: whole(1e4),
  examples: whole(1e6),
  scores: v.optional(v.object({ before: v.number(), after: v.number() })),
});

export type Teaching = v.InferOutput<typeof TeachingSchema>;

/** An instruction model's adapter. It has no tensors. */
export const TEACHING: Format<Teaching, never> = {
  name: 'gistlens-teaching',
  noun: 'adapter',
  version: 1,
  about: TeachingSchema,
  tensors: [],
};

export function checkSteering({ steering: learned }: Pick<AdapterInfo, 'steering'>, asked: SteeringMethod): void {
  if (asked === 'auto' || asked === learned) return;
  const message = `The adapter was learned with "steering" set to ${learned}. Use that, or auto.`;
  throw new GistlensError('option-invalid', message);
}

const CheckpointSchema = v.object({
  /** A digest of the model, the lessons and the recipe. */
  course: v.string(),
  losses: v.array(v.object({ training: v.optional(v.number()), validation: v.number() })),
});

export const CHECKPOINT: Format<v.InferOutput<typeof CheckpointSchema>, 'values' | 'means' | 'squares' | 'best'> = {
  name: 'gistlens-learning',
  noun: 'learning checkpoint',
  version: 1,
  about: CheckpointSchema,
  tensors: ['values', 'means', 'squares', 'best'],
};

/** Of either kind. */
export async function readAdapter(
  file: Blob,
): Promise<{ about: AdapterAbout | Teaching; values?: Float32Array<ArrayBuffer> }> {
  const { about, tensors } = await readTensorFile<AdapterAbout | Teaching, 'values'>([ADAPTER, TEACHING], file);
  return { about, ...tensors };
}

export async function adapterInfo(file: Blob): Promise<AdapterInfo> {
  const { about } = await readAdapter(file);
  const { model, examples, scores } = about;
  return 'shown' in about
    ? { model, steering: 'auto', examples, scores, holdsText: about.shown.length > 0 }
    : { model, steering: about.steering, examples, scores };
}
