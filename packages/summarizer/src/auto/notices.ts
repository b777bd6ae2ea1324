// What the default method has to say about a summary.
import type { Notice } from '../types.ts';

export const notes = {
  short: (): Notice => ({
    code: 'input-short',
    message: 'The text is too short to summarize, so it is given as it is.',
  }),

  foreign(documents: ReadonlySet<number>): Notice {
    const [document] = documents;
    const subject = documents.size > 1 ? `${documents.size} documents do` : 'The text does';
    const message = `${subject} not seem to be in English, which the model needs. Such text is quoted, not rewritten.`;
    return { code: 'language-unsupported', message, ...(documents.size === 1 && { document }) };
  },

  foreignFocus: (): Notice => ({
    code: 'language-unsupported',
    message:
      'The focus does not seem to be in English, and only English sentences can be checked. The answer is quoted.',
  }),

  modelUnused: (wasAsked: boolean): Notice => ({
    code: 'model-unused',
    message: wasAsked
      ? 'Nothing that the model wrote was used, so the summary is all quotes.'
      : 'The model was not used: items, rows and other statements that depend on their context are quoted.',
  }),

  omitted: (count: number): Notice => ({
    code: 'differences-omitted',
    message: `There was no room for at least ${count} more ${count > 1 ? 'statements that go' : 'statement that goes'} with those given, or ${count > 1 ? 'differ' : 'differs'} from them. Read around the sources, or narrow the focus.`,
  }),

  unpunctuated: (document: number): Notice => ({
    code: 'input-unpunctuated',
    message:
      'The text runs on without sentence ends, so a quote may begin or end within a statement. Check its source.',
    document,
  }),
};
