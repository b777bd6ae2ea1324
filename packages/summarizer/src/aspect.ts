// The foci as the model takes them, in any method.
import { GistlensError } from '@gistlens/base/errors';
import type { Request, Writer } from './method.ts';
import type { SteeringMethod } from './types.ts';

/** Whether an adapter of this kind steers by the bias. One learned without a focus leaves the bias's strength as it is. */
export const usesBias = (steering: SteeringMethod): boolean => steering === 'relattn' || steering === 'bias';

export function aspectOf({ foci }: Request, { tokenizer, aspectPrefix, window }: Writer): number[] {
  const aspect = foci.flatMap((focus) => tokenizer.encode(aspectPrefix + focus));
  if (aspect.length <= window) return aspect;
  throw new GistlensError('option-invalid', `"focus" is longer than the model's ${window} tokens.`);
}
