// Checks the examples and options of `learn`, on the caller's side of the worker.

import { GistlensError } from '@gistlens/base/errors';
import { MAX_RANK } from '@gistlens/engine';
import * as v from 'valibot';
import { LIMITS } from '../limits.ts';
import type { Request } from '../method.ts';
import { checkRequest, parseOptions, refuseOver, storedFile, whole } from '../options.ts';
import { hasText } from '../text/visible.ts';
import type { Example, LearnOptions, LearnProgress } from './types.ts';

const Recipe = v.object({
  validation: v.optional(whole(1)),
  epochs: v.optional(whole(1, 1000), 4),
  rank: v.optional(whole(0, MAX_RANK), 4),
  rate: v.optional(v.pipe(v.number(), v.gtValue(0), v.maxValue(100)), 1),
  seed: v.optional(whole(0, 2 ** 32), 0),
  distractors: v.optional(whole(0, 9)),
  learnShares: v.optional(v.boolean()),
  compare: v.optional(v.boolean(), true),
  resume: storedFile,
  onEpoch: v.optional(v.function()),
});

const sentence = v.pipe(v.string(), v.trim(), v.check(hasText));
const Summaries = v.pipe(v.array(sentence), v.nonEmpty());

/** The paper's. */
const STARTING_BLEND = 0.07;

export interface CheckedExample {
  request: Request;
  summaries: string[];
}

export interface LearnRequest extends Required<Omit<v.InferOutput<typeof Recipe>, 'resume' | 'onEpoch'>> {
  examples: CheckedExample[];
  blend: number;
  resume?: Blob;
}

const refuse = (message: string) => new GistlensError('option-invalid', message);

export function tooFewFor(distractors: number): GistlensError {
  const needed = `the training examples and the validation examples each need ${distractors + 1} on different documents`;
  return refuse(`With "distractors" at ${distractors}, ${needed}.`);
}

/** Puts the example's number before an error of its own. */
export function blameExample(index: number, error: unknown): unknown {
  if (!(error instanceof GistlensError && /^(?:input|option)-/.test(error.code))) return error;
  return new GistlensError(error.code, `Example ${index + 1}: ${error.message}`, { cause: error });
}

export function checkLearning(examples: readonly Example[], options: LearnOptions): LearnRequest {
  const { onEpoch: _onEpoch, ...recipe } = parseOptions(Recipe, options);
  const rest = Object.fromEntries(
    Object.entries(options).filter(([name, value]) => value !== undefined && !(name in Recipe.entries)),
  );
  const stray = ['focus', 'adapter'].find((name) => name in rest);
  if (stray) throw refuse(`There is no option "${stray}" for learning.`);
  // A starting blend is also meant for the default method, whose adapter is RelAttn's.
  const { blend = STARTING_BLEND, steering = 'auto' } = options;
  const using = steering === 'auto' ? { ...rest, blend: undefined } : rest;
  const { combine, style } = checkRequest('Any text.', using);
  if (typeof blend !== 'number' || !(blend > 0 && blend < 1))
    throw refuse('"blend" must be above 0 and below 1 to learn from.');
  if (style === 'quotes') throw refuse('With "style" set to quotes no model writes, so there is nothing to learn.');
  if (steering === 'online' || steering === 'pplm')
    throw refuse(`With "steering" set to ${steering} nothing is learned.`);
  if (combine === 'hierarchical' || combine === 'segments') {
    throw refuse(`With "combine" set to ${combine} there are several searches. Learn with auto, mean or concat.`);
  }
  if (recipe.rank === 0 && !['auto', 'relattn', 'bias'].includes(steering)) {
    throw refuse(`With "steering" set to ${steering}, "rank" must be above 0: there is nothing else to learn.`);
  }

  if (!Array.isArray(examples) || examples.length < 2) {
    throw new GistlensError(
      'input-invalid',
      'Learning needs a list of two examples or more: one must be kept to validate.',
    );
  }
  refuseOver(examples.length, LIMITS.examples, 'examples');
  const { validation = Math.floor(examples.length / 2) } = recipe;
  if (validation >= examples.length)
    throw refuse(`"validation" leaves none of the ${examples.length} examples to train on.`);
  let characters = 0;
  const checked = Array.from(examples, (example: Example | undefined, index): CheckedExample => {
    try {
      const summaries = v.safeParse(Summaries, [example?.summary].flat());
      if (!summaries.success) throw new GistlensError('input-invalid', 'It has no summary, or a blank one.');
      const request = checkRequest(example?.documents, { ...using, focus: example?.focus });
      for (const text of [...summaries.output, ...request.documents.map(({ text }) => text)]) characters += text.length;
      refuseOver(characters, LIMITS.characters, 'characters');
      return { request, summaries: summaries.output };
    } catch (error) {
      throw blameExample(index, error);
    }
  });
  const { distractors = steering === 'question' ? 2 : 0, learnShares = combine === 'auto' } = recipe;
  const training = checked.slice(0, -validation);
  if (Math.min(training.length, validation) <= distractors) throw tooFewFor(distractors);
  if (recipe.rank === 0 && training.every(({ request }) => request.foci.length === 0)) {
    throw refuse('With a rank of 0 only steering is learned, and no example has a focus.');
  }
  return { ...recipe, validation, distractors, learnShares, blend, examples: checked };
}

export type LearnEvent =
  ({ type: 'learning' } & LearnProgress) | ({ type: 'epoch' } & Parameters<Required<LearnOptions>['onEpoch']>[0]);
