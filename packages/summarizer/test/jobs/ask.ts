// The jobs as far as they go without any model.
import { createSummarizer } from 'gistlens';
import { afterAll } from 'vitest';

export const summarizer = await createSummarizer({ model: 'none' });
afterAll(() => summarizer.dispose());
export const ask = (documents, options) => summarizer.summarize(documents, { style: 'quotes', ...options });
export const under = ({ sections, sentences }, title) =>
  sentences.filter(({ section }) => sections[section].title.startsWith(title));
export const textsOf = (sentences) => sentences.map(({ text }) => text);
