// From examples to an adapter: lay them out, encode them once, train, and see whether it helps. Loaded only when used.
import type { Channel, Work } from '@gistlens/engine';
import {
  type Arithmetic,
  bestEpoch,
  freshTraining,
  type Lesson,
  type SourceChannel,
  shelve,
  startingAdapter,
  type Training,
  train,
} from '@gistlens/engine/gradients';
import { type LoadedModel, withArithmetic } from '../loaded-model.ts';
import type { Request, Run, Writer } from '../method.ts';
import { SHARE_FEATURES } from '../papers/steer.ts';
import type { Notice } from '../types.ts';
import { fingerprintOf, worseNotices } from './adapter.ts';
import { withDistractors } from './augment.ts';
import { compare, meanWords } from './compare.ts';
import { ADAPTER, type AdapterAbout } from './formats.ts';
import { type Plan, plansOf } from './lessons.ts';
import type { CheckedExample, LearnEvent, LearnRequest } from './options.ts';
import { checkpointOf, resumed } from './resume.ts';
import { digestOf, writeTensorFile } from './tensor-file.ts';
import type { Epoch, Learning, LearnProgress } from './types.ts';

/** What a session lends. */
export interface Tools {
  model: LoadedModel;
  run: Run & { writer: Writer };
  /** Through the session's cache. */
  encode(channels: readonly (readonly number[])[], work: Work): Promise<{ channels: Channel[] }>;
  summarize(request: Request): Promise<{ text: string }>;
}

const NOTHING_LEARNED: Notice = {
  code: 'nothing-learned',
  message: 'No epoch lowered the validation loss, so the adapter holds its starting values. Try more examples.',
};

const epochsOf = ({ losses }: Training): Epoch[] =>
  losses.map(({ training, validation }, epoch) => ({ epoch, trainingLoss: training, validationLoss: validation }));

function lengthOf(examples: readonly CheckedExample[], plans: readonly Plan[]): AdapterAbout['length'] {
  const tokens = plans.flatMap(({ targets }) => targets.map((target) => target.tokens.length));
  tokens.sort((a, b) => a - b);
  return { words: meanWords(examples), leastTokens: tokens[0], mostTokens: tokens[tokens.length - 1] };
}

/** The plans from `firstCached` on are encoded through the cache, where the comparison will find them. */
async function lessonsOf(
  plans: readonly Plan[],
  firstCached: number,
  arithmetic: Arithmetic,
  tools: Tools,
  work: Work,
) {
  const { backend } = tools.model;
  const { signal } = work;
  const shelf = new Map<string, SourceChannel['keysValues']>();
  async function shelved(tokens: readonly number[], cached: boolean) {
    const [channel] = cached
      ? (await tools.encode([tokens], { signal })).channels
      : await backend.encode([tokens], { signal });
    return shelve(arithmetic, backend.model, channel, signal).finally(() => cached || backend.release(channel));
  }
  const lessons: Lesson[] = [];
  for (const [index, { channels, aspect, targets }] of plans.entries()) {
    work.onProgress?.(index / plans.length);
    const ready: SourceChannel[] = [];
    for (const channel of channels) {
      const keysValues = shelf.get(channel.tokens.join()) ?? (await shelved(channel.tokens, index >= firstCached));
      shelf.set(channel.tokens.join(), keysValues);
      ready.push({ ...channel, keysValues });
    }
    lessons.push({ source: { channels: ready, aspect }, targets });
  }
  work.onProgress?.(1);
  return lessons;
}

export async function learn(
  request: LearnRequest,
  tools: Tools,
  call: { signal: AbortSignal; emit(event: LearnEvent): void },
): Promise<Learning> {
  const { model } = tools;
  const { epochs, rank, rate, seed, blend } = request;
  const { signal, emit } = call;
  const progressOf = (stage: LearnProgress['stage']) => (done: number) => emit({ type: 'learning', stage, done });

  const split = request.examples.length - request.validation;
  const [training, validation] = [request.examples.slice(0, split), request.examples.slice(split)].map((half) =>
    withDistractors(half, request.distractors, seed),
  );
  const asked = training[0].request.steering;
  const steering = (asked === 'auto' ? 'relattn' : asked) as AdapterAbout['steering'];
  const { plans, notices: flaws } = await plansOf([...training, ...validation], steering, model, tools.run);
  const trained = plans.slice(0, split);
  const focused = trained.some(({ aspect }) => aspect.length > 0);
  const parts = {
    relevance: focused && steering === 'relattn',
    bias: trained.some(({ channels }) => channels[0].biases),
    rank,
    shareFeatures:
      focused && request.learnShares && trained.some(({ channels }) => channels.length > 1) ? SHARE_FEATURES : 0,
  };

  const fingerprint = await fingerprintOf(model);
  const course = await digestOf([
    JSON.stringify([fingerprint, model.weights, plans, split, parts, epochs, rate, seed, blend]),
  ]);
  const { notices, state = freshTraining(startingAdapter(model.backend.model, parts, blend, seed)) } = await resumed(
    course,
    request.resume,
  );
  await withArithmetic(model, signal, async (arithmetic) => {
    const firstCached = request.compare ? split : plans.length;
    const lessons = await lessonsOf(plans, firstCached, arithmetic, tools, {
      signal,
      onProgress: progressOf('encode'),
    });
    const onEpoch = async () =>
      emit({ type: 'epoch', ...(epochsOf(state).at(-1) as Epoch), checkpoint: await checkpointOf(course, state) });
    const halves = { training: lessons.slice(0, split), validation: lessons.slice(split) };
    const hooks = { signal, onProgress: progressOf('learn'), onEpoch };
    await train(arithmetic, model.backend.model, { parts, epochs, rate, seed, ...halves, ...hooks }, state);
  });

  const about = {
    model: model.publicName,
    fingerprint,
    steering,
    parts,
    length: lengthOf(training, trained),
    examples: split,
  };
  const fileOf = (described: AdapterAbout) => writeTensorFile(ADAPTER, described, { values: state.best });
  const { comparisons = [], scores = undefined } = request.compare
    ? await compare(validation, split, new Blob([await fileOf(about)]), tools.summarize, progressOf('compare'))
    : {};
  return {
    adapter: await fileOf({ ...about, scores }),
    epochs: epochsOf(state),
    bestEpoch: bestEpoch(state),
    comparisons,
    scores,
    notices: [...notices, ...flaws, ...(bestEpoch(state) === 0 ? [NOTHING_LEARNED] : []), ...worseNotices(scores)],
  };
}
