// A batch's output file, which is also its record of what is done. It is read through before any of it is changed.
import { appendFileSync, closeSync, openSync, readSync, statSync } from 'node:fs';
import { GistlensError, messageOf } from '@gistlens/base/errors';
import { refuseOut, replaceFile, withOutFile } from './out-file.ts';
import { isCutLine, readLine, VERSION } from './result-line.ts';

export interface Wanted {
  id: string | number;
  /** The fingerprints of the row with its options that a line of this version may have. The first is written. */
  requests(version: number): string[];
}

export interface Results {
  /** The ids that need no more work. */
  done: ReadonlySet<string>;
  append(line: string): Promise<void>;
}

const NEWLINE = 10;
const CHUNK_BYTES = 2 ** 20;

function* chunksOf(path: string): Generator<Buffer> {
  const file = openSync(path, 'r');
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(file, chunk);
      if (length === 0) return;
      yield chunk.subarray(0, length);
    }
  } finally {
    closeSync(file);
  }
}

/** With their numbers and endings, and as bytes, so that a line that is kept is kept exactly. */
function* linesOf(path: string): Generator<[number, Buffer]> {
  let number = 0;
  const parts: Buffer[] = [];
  for (const chunk of chunksOf(path)) {
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length;
      parts.push(chunk.subarray(start, end));
      start = end;
      if (chunk[end - 1] === NEWLINE) yield [++number, Buffer.concat(parts.splice(0))];
    }
  }
  if (parts.length > 0) yield [++number, Buffer.concat(parts)];
}

/** `spent` are the numbers of the lines to drop: failed rows, which are tried again, and a last line that was cut short. */
function survey(path: string, wanted: readonly Wanted[]) {
  const refuse = (reason: string) => refuseOut(path, `${reason}, so it is left as it is. Give another file`);
  const foreign = (number: number) => refuse(`is another file: line ${number} is not a result of gistlens batch`);
  const rows = new Map(wanted.map((row) => [String(row.id), row]));
  const done = new Set<string>();
  const spent = new Set<number>();
  let results = 0;
  let cutLine = 0;
  let lacksEnding = false;
  for (const [number, bytes] of linesOf(path)) {
    const text = bytes.toString().trim();
    lacksEnding = bytes.at(-1) !== NEWLINE;
    if (!text) continue;
    if (cutLine) throw foreign(cutLine);
    const line = readLine(text);
    if (line.kind === 'done') {
      const isOther = rows.get(line.id)?.requests(line.version).includes(line.request) === false;
      if (isOther) throw refuse(`has a result for "${line.id}" from other documents or options`);
      done.add(line.id);
    } else if (line.kind === 'failed') {
      if (rows.has(line.id)) spent.add(number);
    } else if (line.kind === 'other-version') {
      throw refuse(`has a line of version ${JSON.stringify(line.version)}, and this gistlens reads up to ${VERSION}`);
    } else {
      const ids = wanted.map(({ id }) => id);
      if (line.kind === 'foreign' || !isCutLine(text, ids, results > 0)) throw foreign(number);
      cutLine = number;
      spent.add(number);
    }
    results++;
    if (spent.has(number)) lacksEnding = false;
  }
  return { done, spent, lacksEnding };
}

async function resume(path: string, wanted: readonly Wanted[]): Promise<Set<string>> {
  appendFileSync(path, '');
  if (!statSync(path).isFile()) return new Set();
  const { done, spent, lacksEnding } = survey(path, wanted);
  function* kept() {
    for (const [number, bytes] of linesOf(path)) if (!spent.has(number)) yield bytes;
  }
  if (spent.size > 0) replaceFile(path, kept());
  if (lacksEnding) appendFileSync(path, '\n');
  return done;
}

export function withResults<T>(path: string, wanted: readonly Wanted[], use: (results: Results) => Promise<T>) {
  return withOutFile(path, async (checkHeld) => {
    const done = await resume(path, wanted).catch((error) => {
      throw error instanceof GistlensError ? error : refuseOut(path, `cannot be written: ${messageOf(error)}`, error);
    });
    async function append(line: string): Promise<void> {
      await checkHeld();
      try {
        appendFileSync(path, `${line}\n`);
      } catch (cause) {
        throw new GistlensError('storage-failed', `--out ${path} cannot be written: ${messageOf(cause)}.`, { cause });
      }
    }
    return use({ done, append });
  });
}
