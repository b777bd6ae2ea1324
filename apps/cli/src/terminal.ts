// All that the commands print. Text from documents, names and models passes through here, and none of it can act.
import type { LearnProgress } from 'gistlens/node';

interface Output {
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
}

export interface Streams {
  stdin: AsyncIterable<Uint8Array>;
  stdout: Output;
  stderr: Output;
}

export interface Terminal {
  stdin: Streams['stdin'];
  /** Whether a person is watching standard error. */
  interactive: boolean;
  /** A result, on standard output. */
  print(text: string): void;
  /** Prints a result's pieces as they come, and ends its line. */
  printAll(pieces: AsyncIterable<string>): Promise<void>;
  /** One line on standard error. */
  note(text: string): void;
  /** Invites a person to type a line. */
  prompt(): void;
  progress(progress: LearnProgress, heading?: string): void;
  clearProgress(): void;
}

/** Control characters but tab and newline, and the marks that reorder text. */
const ACTIVE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

export const inert = (text: string): string => text.replaceAll('\r\n', '\n').replace(ACTIVE, '\ufffd');

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

/** JSON escapes the C0 controls by itself. With the rest escaped too, it is inert and still exact. */
export const inertJson = (value: unknown): string =>
  JSON.stringify(value).replace(ACTIVE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const formatBytes = (bytes: number): string =>
  bytes >= 1e9 ? `${(bytes / 1e9).toFixed(2)} GB` : `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;

const STAGES = {
  download: 'Downloading',
  load: 'Loading',
  read: 'Reading',
  find: 'Indexing',
  check: 'Checking',
  encode: 'Encoding',
  decode: 'Writing',
  learn: 'Learning',
  compare: 'Comparing',
};
const BAR_WIDTH = 24;
const ERASE_LINE = '\r\x1b[K';

function progressLine({ stage, done, loadedBytes, totalBytes }: LearnProgress, heading: string): string {
  const bar = '#'.repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
  const bytes = totalBytes ? `  ${formatBytes(loadedBytes ?? 0)} of ${formatBytes(totalBytes)}` : '';
  return `${heading}${STAGES[stage].padEnd(11)} [${bar}] ${String(Math.floor(done * 100)).padStart(3)}%${bytes}`;
}

export function createTerminal(streams: Streams): Terminal {
  const { stdout, stderr } = streams;
  const interactive = Boolean(stderr.isTTY) && process.env.TERM !== 'dumb';
  let shown = '';
  let isInLine = false;
  const announced = new Set<string>();

  function show(line: string): void {
    if (line !== shown) stderr.write(ERASE_LINE + line);
    shown = line;
  }

  function note(text: string): void {
    show('');
    stderr.write(`${inert(text.replace(/[\r\n]+/g, ' '))}\n`);
  }

  return {
    // Only when asked for: in Node, looking at standard input opens it.
    get stdin() {
      return streams.stdin;
    },
    interactive,
    note,
    print(text) {
      show('');
      stdout.write(`${inert(text)}\n`);
    },
    async printAll(pieces) {
      try {
        for await (const piece of pieces) {
          show('');
          stdout.write(inert(piece));
          isInLine = true;
        }
      } finally {
        if (isInLine) stdout.write('\n');
        isInLine = false;
      }
    },
    progress(progress, heading = '') {
      // Both streams may show on one screen, where a bar would erase the line.
      if (isInLine) return;
      if (interactive) return show(progressLine(progress, heading).slice(0, (stderr.columns || 80) - 1));
      // A log gets no bars, but should say why nothing happens for minutes.
      const { stage, totalBytes, role = 'model' } = progress;
      if (stage !== 'download' || !totalBytes || announced.has(role)) return;
      announced.add(role);
      note(`Reading the ${role}: ${formatBytes(totalBytes)}.`);
    },
    prompt() {
      show('');
      if (interactive) stderr.write('> ');
    },
    clearProgress: () => show(''),
  };
}
