// Draws text PDFs at 200 dpi, reads them back, and prints a line of figures for each. It needs Poppler and qpdf.
//   node scripts/run.mjs packages/eval/src/scans/main.ts FILE.pdf[:FIRST-LAST]... [--degrees N] [--tesseract] [--differences]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { createSummarizer } from 'gistlens';
import { readDocument } from 'gistlens/documents';
import { align, citations, doubts, wordsOf, wrongInAnyOrder } from './compare.ts';
import { DPI, draw, scanOf } from './scan.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    degrees: { type: 'string', default: '0' },
    tesseract: { type: 'boolean' },
    differences: { type: 'boolean' },
  },
});

/** On one thread, as each of our workers is. Node cannot tell a child's processor time, but the shell can. */
function runTesseract(picture: string): { text: string; seconds: number } {
  const command = `TIMEFORMAT='%U %S'; time tesseract "$0" - --dpi ${DPI} 2>/dev/null`;
  const { stdout, stderr, status } = spawnSync('bash', ['-c', command, picture], {
    encoding: 'utf8',
    env: { ...process.env, OMP_THREAD_LIMIT: '1' },
  });
  if (status !== 0) throw new Error('The tesseract command failed, or is not installed.');
  return {
    text: stdout.replace(/(?<=\p{Ll})-\n+(?=\p{Ll})/gu, ''),
    seconds: stderr.split(' ').reduce((sum, part) => sum + Number(part), 0),
  };
}

const summarizer = await createSummarizer({ model: 'none' });
for (const argument of positionals) {
  const [, path, ...range] = /^(.*?)(?::(\d+)-(\d+))?$/.exec(argument) as string[];
  const folder = mkdtempSync(join(tmpdir(), 'gistlens-scans-'));
  try {
    const { printed: bytes, pictures } = draw(path, range, folder);
    const printed = await readDocument({ name: 'printed.pdf', bytes }, { recognise: false });
    const scan = scanOf(pictures, Number(values.degrees));
    const before = process.cpuUsage();
    const scanned = await readDocument({ name: 'scanned.pdf', bytes: scan });
    const { user, system } = process.cpuUsage(before);
    const [truth, read] = [wordsOf(printed.text), wordsOf(scanned.text)];
    const { wrong, matched, differences } = align(truth, read);
    const cited = await citations(summarizer, printed, scanned);
    const peer = values.tesseract ? pictures.map(runTesseract) : undefined;
    const peerRead = wordsOf(peer?.map(({ text }) => text).join('\n') ?? '');
    if (values.differences) console.error(...differences, ...cited.differences);
    const figures = {
      file: basename(argument),
      pages: pictures.length,
      words: truth.length,
      wrong,
      wrongInAnyOrder: wrongInAnyOrder(truth, read),
      ...doubts(truth, read, matched, scanned.doubtful ?? []),
      ...cited.counts,
      unread: scanned.unread?.map(({ message }) => message),
      processorSecondsAPage: (user + system) / 1e6 / pictures.length,
      tesseract: peer && {
        wrong: align(truth, peerRead).wrong,
        wrongInAnyOrder: wrongInAnyOrder(truth, peerRead),
        processorSecondsAPage: peer.reduce((sum, { seconds }) => sum + seconds, 0) / pictures.length,
      },
    };
    console.log(JSON.stringify(figures));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
await summarizer.dispose();
