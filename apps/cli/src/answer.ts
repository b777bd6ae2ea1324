// Prints one summary: its text on standard output as it is checked, and its sources and notices on standard error.
import type { SummarizeOptions, Summarizer, Summary, SummaryEvent } from 'gistlens/node';
import { resultJson, type Sources } from './documents.ts';
import { noticeLine, reportLines } from './report.ts';
import type { Terminal } from './terminal.ts';

async function printed(events: AsyncIterable<SummaryEvent>, terminal: Terminal): Promise<Summary> {
  let summary: Summary | undefined;
  async function* pieces() {
    for await (const event of events) {
      if (event.type === 'text') yield event.text;
      if (event.type === 'done') summary = event.summary;
    }
  }
  await terminal.printAll(pieces());
  return summary as Summary;
}

export async function answer(
  summarizer: Summarizer,
  { documents, skipped }: Sources,
  options: SummarizeOptions,
  isJson: boolean | undefined,
  terminal: Terminal,
): Promise<Summary> {
  const streams = !isJson && summarizer.model !== 'none';
  const summary = await (streams
    ? printed(summarizer.stream(documents, options), terminal)
    : summarizer.summarize(documents, options));
  if (isJson || (!streams && summary.text)) terminal.print(isJson ? resultJson(summary, skipped) : summary.text);
  const { job = 'answer' } = summary;
  const isGuessed = job !== 'answer' && job !== options.job;
  const taken = isGuessed ? [`Taken as the job "${job}". For another, such as a plain answer, use --job.`] : [];
  const report = isJson ? [] : [...reportLines(summary, documents), ...taken];
  for (const line of [...report, ...summary.notices.map((notice) => noticeLine(notice, documents))])
    terminal.note(line);
  return summary;
}
