// The default method on some texts, in quotes unless it is given a writer.
import { summarizeAuto } from '../../src/auto/index.ts';
import { scoreSentences } from '../../src/find/by-words.ts';
import type { Request, Writer } from '../../src/method.ts';
import { idle, read } from '../text/support.ts';

export async function summarize(texts: string[], options: Partial<Request> = {}, writer?: Writer, run = idle) {
  const reading = await read(...texts);
  const defaults = {
    foci: [],
    steering: 'auto',
    combine: 'auto',
    blend: 0.1,
    strength: 0.5,
  } satisfies Partial<Request>;
  const request: Request = {
    ...defaults,
    documents: [...reading.documents],
    style: writer ? 'prose' : 'quotes',
    ...options,
  };
  return summarizeAuto(request, reading, scoreSentences(reading, request.foci), { ...run, writer });
}

export const codes = ({ notices }: { notices: { code: string }[] }) => notices.map(({ code }) => code);
