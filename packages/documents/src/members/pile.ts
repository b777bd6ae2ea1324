// Reads the files within a file, to any allowed depth, under limits that they all share. None is passed over untold.
import { type ErrorCode, GistlensError } from '@gistlens/base/errors';
import { breathe } from '@gistlens/base/pause';
import { LIMITS } from '@gistlens/summarizer/limits';
import { checkFile } from '../foreign.ts';
import { checkCharacters, checkCount, checkUnpacked, MAX_ENCLOSURES, tooLarge } from '../limits.ts';
import type { ReadDocument } from '../ocr/options.ts';
import { type Omission, withOmissions } from '../omissions.ts';
import { readFile } from '../read-file.ts';
import { type Content, type Member, naming, type ReadOptions } from '../reader.ts';

/** A member of a zip that was not read. The message names it and the cause. */
export interface Refusal {
  name: string;
  code: ErrorCode;
  message: string;
}

export interface Pile {
  documents: ReadDocument[];
  refused: Refusal[];
}

/** Nothing tells how much text a file holds that cannot be opened. This is about a page. */
const UNREAD_CHARACTERS = 2000;

export const omissionOf = ({ code, message }: Refusal): Omission => ({
  kind: code === 'file-scanned' ? 'picture' : 'object',
  message,
  characters: UNREAD_CHARACTERS,
});

/** Two attachments may have one name, and a citation must tell them apart. */
function namer(): (name: string) => string {
  const uses = new Map<string, number>();
  return (name) => {
    const count = (uses.get(name) ?? 0) + 1;
    uses.set(name, count);
    return count > 1 ? name.replace(/(\.\w+)?$/, ` (${count})$&`) : name;
  };
}

export async function pileOf(outermost: string, whole: Content, options: ReadOptions): Promise<Pile> {
  const { signal, onProgress } = options;
  const totals = { files: 0, bytes: 0, characters: 0 };

  function checkTotals(): void {
    try {
      checkCount(totals.files, LIMITS.documents, 'files');
      checkUnpacked(totals.bytes);
      checkCharacters(totals.characters);
    } catch (error) {
      throw naming(outermost, error);
    }
  }

  async function open(name: string, member: Member, depth: number, report: (done: number) => void): Promise<Content> {
    checkFile({ name, size: member.size });
    if (depth > MAX_ENCLOSURES) throw tooLarge(`${name} lies within more than ${MAX_ENCLOSURES} other files`);
    const bytes = await member.bytes().catch((error) => {
      throw naming(name, error);
    });
    totals.bytes += bytes.length;
    return readFile({ name, bytes }, { ...options, onProgress: report });
  }

  async function gather(name: string, content: Content, depth: number, report: (done: number) => void): Promise<Pile> {
    const { members = [], done: before = 0, ...own } = content;
    totals.files += members.length;
    totals.characters += own.text.length;
    checkTotals();
    const [documents, refused]: [ReadDocument[], Refusal[]] = [[], []];
    const unique = namer();
    for (const [index, member] of members.entries()) {
      const path = `${name}/${unique(member.name)}`;
      const reportPart = (done: number) => report(1 - (1 - before) * (1 - (index + done) / members.length));
      const inner = await open(path, member, depth, reportPart).catch((error) => {
        signal?.throwIfAborted();
        if (!(error instanceof GistlensError && error.code.startsWith('file-'))) throw error;
        refused.push({ name: path, code: error.code, message: error.message });
      });
      const pile = inner && (await gather(path, inner, depth + 1, reportPart));
      documents.push(...(pile?.documents ?? []));
      refused.push(...(pile?.refused ?? []));
      checkTotals();
      reportPart(1);
      await breathe(signal);
    }
    if (!own.text) return { documents, refused };
    return { documents: [withOmissions({ name, ...own }, refused.map(omissionOf)), ...documents], refused: [] };
  }

  return gather(outermost, whole, 1, (done) => onProgress?.(done));
}
