// Which model writes when --model names none, so that flags and adapters that need an encoder-decoder get one.
import { GistlensError } from '@gistlens/base/errors';
import { DEFAULT_WRITER, isInstructionModel, namedModel } from '@gistlens/models/catalog';
import type { AdapterInfo, LearnOptions } from 'gistlens/node';
import type { Flags } from './flags.ts';

export const BART = 'bart-large-cnn';

const TRAINING = ['epochs', 'rank', 'rate', 'seed', 'distractors'] as const;

export type Training = Pick<LearnOptions, (typeof TRAINING)[number]>;

/** The flags among these that only an encoder-decoder honours, as they are typed. */
export function seq2seqFlags(flags: Flags & Training, { isLearning = false } = {}): string[] {
  const { steering = 'auto', combine = 'auto', beams = 1 } = flags;
  const isGiven = {
    '--beams': beams > 1,
    '--no-early-stopping': flags.earlyStopping === false,
    [`--steering ${steering}`]: steering === 'pplm' || (isLearning && steering !== 'auto'),
    [`--combine ${combine}`]: isLearning && combine !== 'auto',
    '--blend': isLearning && flags.blend !== undefined,
    ...Object.fromEntries(TRAINING.map((name) => [`--${name}`, flags[name] !== undefined])),
  };
  return Object.entries(isGiven).flatMap(([flag, given]) => (given ? flag : []));
}

export interface Clues {
  /** The adapter to use, or to improve on. */
  adapter?: AdapterInfo;
  isLearning?: boolean;
  /** An encoder-decoder's training was interrupted. */
  hasCheckpoint?: boolean;
}

/** Refuses flags that the model is known not to honour, before it is downloaded. */
export function writerOf(flags: Flags & Training, clues: Clues = {}): string {
  if (flags.style === 'quotes') return 'none';
  const { adapter, hasCheckpoint } = clues;
  const needs = seq2seqFlags(flags, clues);
  const isTrained = hasCheckpoint || (adapter && adapter.steering !== 'auto');
  const implied = isTrained || needs.length > 0 || flags.beams ? BART : DEFAULT_WRITER;
  const model = flags.model ?? (adapter && namedModel(adapter.model)?.name) ?? implied;
  if (needs.length === 0 || !isInstructionModel(model)) return model;
  const message = `${model} is an instruction model, and takes no ${needs.join(' or ')}.`;
  throw new GistlensError(
    'option-invalid',
    `${message} For that use an encoder-decoder, such as BART: --model ${BART}.`,
  );
}
