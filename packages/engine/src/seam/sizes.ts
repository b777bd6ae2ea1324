// How much there is of channels, for the backends' batches and memory budgets.
import type { Model } from '../models/model.ts';
import type { Channel } from './backend.ts';

export const tokensIn = (channels: Iterable<Channel>): number =>
  [...channels].reduce((sum, { tokens }) => sum + tokens.length, 0);

/** The numbers in one source token's keys and values, over all layers. */
export const valuesPerToken = ({ encode }: Model): number => encode.outputs.reduce((sum, { width }) => sum + width, 0);
