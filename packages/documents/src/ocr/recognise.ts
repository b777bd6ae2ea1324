// Recognises the text of pictures, or of parts of a PDF's pages, on several threads.
import { messageOf } from '@gistlens/base/errors';
import { type Remote, transfer } from 'comlink';
import { cores } from '#host';
import type { ReadOptions } from '../reader.ts';
import { Crew, program } from './crew.ts';
import { findLanguages, loadLanguages } from './languages.ts';
import type { Sheet } from './sheet.ts';
import type { Tasks } from './worker/main.ts';
import type { Drawing } from './worker/pdfium.ts';

/** Each takes about 200 MB. */
const MOST_THREADS = 4;

/** Nothing is a picture in which no text could be made out. */
export type Outcome = Sheet | 'blank' | 'damaged' | undefined | { failure: string };

type Read<Item> = (item: Item, reader: Remote<Tasks>) => Promise<Outcome>;

/** What could not be finished, for want of memory or of a file, has the cause for its outcome. The rest still stands. */
async function readAll<Item>(
  items: readonly Item[],
  options: ReadOptions,
  prepare: (crew: Crew) => Promise<Read<Item>>,
): Promise<Outcome[]> {
  const { signal, onProgress } = options;
  const places = findLanguages(options);
  const outcomes = new Map<number, Outcome>();
  const crew = new Crew();
  const stop = () => crew.dismiss();
  signal?.throwIfAborted();
  signal?.addEventListener('abort', stop);
  let failure = '';
  try {
    onProgress?.(0);
    const [read, tesseract, languages] = await crew.watch(
      Promise.all([prepare(crew), program('tesseract'), loadLanguages(places)]),
    );
    const waiting = items.entries();
    const work = async () => {
      const reader = crew.hire();
      await reader.startTesseract(tesseract, languages);
      for (const [at, item] of waiting) {
        outcomes.set(at, await read(item, reader));
        onProgress?.(outcomes.size / items.length);
      }
    };
    const threads = Math.min(items.length, MOST_THREADS, Math.max(Math.min(2, cores()), cores() - 1));
    await crew.watch(Promise.all(Array.from({ length: threads }, work)));
  } catch (error) {
    signal?.throwIfAborted();
    failure = messageOf(error).replace(/\.$/, '');
  } finally {
    signal?.removeEventListener('abort', stop);
    stop();
  }
  return items.map((_, at) => (outcomes.has(at) ? outcomes.get(at) : { failure }));
}

export const recogniseFiles = (files: readonly Uint8Array[], options: ReadOptions): Promise<Outcome[]> =>
  readAll(files, options, async () => (file, reader) => reader.readFile(file));

export const recogniseDrawings = (pdf: Uint8Array, drawings: readonly Drawing[], options: ReadOptions) =>
  readAll(drawings, options, async (crew) => {
    const painter = crew.hire();
    await painter.openPdf(await program('pdfium'), pdf);
    return async (drawing, reader) => {
      const grey = await painter.drawGrey(drawing).catch(() => undefined);
      const outcome = grey ? await reader.readGrey(transfer(grey, [grey.data.buffer as ArrayBuffer])) : 'damaged';
      if (outcome !== 'blank') return outcome;
      // A picture that cannot be decoded leaves its page as white as a blank one does.
      const { data } = await painter.drawGrey({ ...drawing, isOnBlack: true });
      return data.some((level) => level > 128) ? 'blank' : 'damaged';
    };
  });
