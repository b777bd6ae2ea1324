// Stands in for the library under the polyfill, so that a test decides when a download or a summary ends, and how.
import type {
  StoredModel,
  SummarizeOptions,
  Summarizer,
  SummarizerOptions,
  Summary,
  SummaryEvent,
  SummarySentence,
} from 'gistlens';
import { vi } from 'vitest';

export const sentence = (text: string): SummarySentence => ({ text, sources: [], warnings: [] });
export const STORED: StoredModel = { id: 'bart', name: 'bart-large-cnn', weights: 'q8', bytes: 1 };

export const summarize = vi.fn<(input: unknown, options: SummarizeOptions) => Promise<Partial<Summary>>>();
export const dispose = vi.fn<() => Promise<void>>();
export const stream = vi.fn<(input: unknown, options: SummarizeOptions) => AsyncIterable<SummaryEvent>>();
export const engine = { model: STORED.name, stream, dispose } as unknown as Summarizer;
export const createSummarizer = vi.fn<(options: SummarizerOptions) => Promise<Summarizer>>();
export const listModels = vi.fn<() => Promise<StoredModel[]>>();

export const says = (...texts: string[]) =>
  summarize.mockResolvedValue({ sentences: texts.map(sentence), notices: [] });
export const never = <T>() => new Promise<T>(() => {});

/** A stored model that answers at once. */
export function resetLibrary(): void {
  vi.resetAllMocks();
  listModels.mockResolvedValue([STORED]);
  createSummarizer.mockResolvedValue(engine);
  stream.mockImplementation(async function* (input, options) {
    yield { type: 'done', summary: (await summarize(input, options)) as Summary };
  });
  says('Fees rose.', 'Boats left.');
}
