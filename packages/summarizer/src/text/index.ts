// What the summarizing methods need from plain text: sentences, channels, relevance, sources and warnings.
export { frameOf, type PackedChannel, packChannels, tokenBiases } from './channels.ts';
export { highlightsOf, scoreSentences } from './focus.ts';
export { type Reading, readDocuments } from './reading.ts';
export { suggestFoci } from './suggest.ts';
export { traceSummary } from './trace.ts';
export { readShare, unreadNotices } from './unread.ts';
