// A course that the tiny BART can pass: whatever the document, say the same few words.
import { NOTES } from './tiny.ts';

export const EXAMPLES = [NOTES[0], NOTES[1], NOTES[2], 'The town hall opened on Monday.'].map((documents) => ({
  documents,
  focus: 'town',
  summary: 'the river',
}));
export const USING = { steering: 'relattn', combine: 'mean', beams: 2, minTokens: 3, maxTokens: 10 };
export const COURSE = { ...USING, epochs: 24, rank: 8, rate: 4 };
