// Adapters, their training and PPLM. An entry of its own, so that summarizing without them loads none of it.
export type { Arithmetic } from './evaluate.ts';
export { objective, type Target } from './loss.ts';
export { cachedIn } from './network.ts';
export { type Adapter, countOf, startingAdapter } from './parameters.ts';
export { openPplm, type Pplm } from './pplm.ts';
export { shelfBytesPerToken, shelve } from './shelf.ts';
export { learnedTerms, type SourceChannel } from './terms.ts';
export { bestEpoch, freshTraining, type Lesson, shuffled, type Training, train } from './train.ts';
