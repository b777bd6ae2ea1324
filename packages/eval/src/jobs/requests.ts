// Whether a request is taken for its job. Each is put to real documents that call for that job, and the others to all kinds.
import type { Summarizer } from 'gistlens';
import * as v from 'valibot';
import { type Part, readData } from '../data/rows.ts';
import type { Scored } from '../runs/store.ts';
import { LABELS, type Opened } from './cases.ts';

const Asked = v.object({ text: v.string(), job: v.string() });

/** The even lines are for development. Mail is left to its own requests, since it takes any question as one for `latest`. */
export async function* scoreRequests(
  summarizer: Summarizer,
  cases: readonly Opened[],
  part: Part,
): AsyncGenerator<Scored> {
  const kinds = ['duties', 'minutes', 'outline', 'themes', 'disputes', 'changes'];
  const rows = [...readData(LABELS, 'requests.jsonl', Asked).entries()]
    .filter(([line]) => line % 2 === +(part === 'report'))
    .map(([line, row]) => ({
      ...row,
      line,
      on:
        cases.find(({ job }) => job === row.job) ?? cases.find(({ job }) => job === kinds[(line >> 1) % kinds.length]),
    }))
    .sort((a, b) => `${a.on?.name}`.localeCompare(`${b.on?.name}`));
  for (const { text, job, line, on } of rows) {
    const summary = await summarizer.summarize(on?.documents ?? [], { focus: text, style: 'quotes', length: 'short' });
    const taken = summary.notices.some(({ code }) => code === 'request-unserved') ? 'unserved' : summary.job;
    const kind = job === 'answer' || job === 'unserved' ? job : 'job';
    yield { id: `${line}`, group: `${line}`, figures: { [kind]: 1, [`${kind}Right`]: +(taken === job) } };
  }
}
