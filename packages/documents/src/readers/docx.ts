// Word documents (ECMA-376): the body with tracked changes accepted, then the footnotes and endnotes.
import { GistlensError } from '@gistlens/engine';
import { Parser } from 'htmlparser2';
import { assemble } from '../assemble.ts';
import { createCollector } from '../collector.ts';
import { checkNesting } from '../limits.ts';
import { CAPTION_START, SENTENCE_END } from '../passages.ts';
import type { Pause, Reader } from '../reader.ts';
import type { Paragraph as Passage } from '../tree.ts';
import { unzip } from '../unzip.ts';

/** Word for the web names its main part document2.xml. */
const PARTS = /^word\/(document\d*|styles|footnotes|endnotes)\.xml$/;
/** Deleted and moved text, old formatting, and the second copy of a text box that is kept for older programs. */
const UNREAD = new Set(['del', 'moveFrom', 'pPrChange', 'rPrChange', 'Fallback', 'tabs']);
const CHARACTERS = new Map(Object.entries({ tab: ' ', br: '\n', cr: '\n', noBreakHyphen: '-' }));

interface Visitor {
  open(name: string, attributes: Map<string, string>): void;
  text?(text: string, parent: string | undefined): void;
  close?(name: string): void;
}

/** Names come without their namespace prefixes. */
async function walk(pieces: readonly Uint8Array[], visitor: Visitor, pause: Pause): Promise<void> {
  const local = (name: string) => name.slice(name.indexOf(':') + 1);
  const path: string[] = [];
  let unread = 0;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        checkNesting(path.push(local(name)));
        if (unread > 0 || UNREAD.has(local(name))) unread++;
        else visitor.open(local(name), new Map(Object.entries(attributes).map(([key, value]) => [local(key), value])));
      },
      ontext: (text) => unread > 0 || visitor.text?.(text, path.at(-1)),
      onclosetag(name) {
        path.pop();
        if (unread > 0) unread--;
        else visitor.close?.(local(name));
      },
    },
    { xmlMode: true },
  );
  const decoder = new TextDecoder();
  for (const piece of pieces) {
    parser.write(decoder.decode(piece, { stream: true }));
    await pause();
  }
  if (path.length > 0) throw new Error('its text breaks off');
}

function kindOfStyle(name: string): Passage['kind'] {
  if (/^(heading ?\d|title|subtitle|toc ?(\d|heading))$/i.test(name)) return 'heading';
  if (/caption/i.test(name)) return 'caption';
  if (/bibliography/i.test(name)) return 'references';
  return /(^|\s|source)code\b|preformatted/i.test(name) ? 'code' : undefined;
}

/** A style's id is in the author's language; its name is in English. */
async function styleNames(pieces: readonly Uint8Array[], pause: Pause): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  let id = '';
  const open: Visitor['open'] = (name, attributes) => {
    if (name === 'style') id = attributes.get('styleId') ?? '';
    if (name === 'name') names.set(id, attributes.get('val') ?? '');
  };
  await walk(pieces, { open }, pause);
  return names;
}

async function partPassages(pieces: readonly Uint8Array[], styles: Map<string, string>, pause: Pause) {
  const collector = createCollector();
  /** A text box nests paragraphs within a paragraph. */
  const paragraphs: { text: string; kind?: Passage['kind']; isAllBold: boolean }[] = [];
  let run = { isBold: false, isHidden: false };
  const visitor: Visitor = {
    open(name, attributes) {
      const paragraph = paragraphs.at(-1);
      const value = attributes.get('val') ?? '';
      const isOn = !/^(0|false|off)$/.test(value);
      if (name === 'p') paragraphs.push({ text: '', isAllBold: true });
      else if (name === 'r') run = { isBold: false, isHidden: false };
      else if (name === 'b') run.isBold = isOn;
      else if (name === 'vanish') run.isHidden = isOn;
      else if (name === 'tr') collector.startRow();
      else if (name === 'tc') collector.startCell();
      else if (paragraph && name === 'pStyle') paragraph.kind = kindOfStyle(styles.get(value) ?? value);
      else if (paragraph) paragraph.text += CHARACTERS.get(name) ?? '';
    },
    text(text, parent) {
      const paragraph = paragraphs.at(-1);
      if (!paragraph || parent !== 't' || run.isHidden) return;
      paragraph.text += text;
      paragraph.isAllBold &&= run.isBold || !text.trim();
    },
    close(name) {
      if (name === 'tr') collector.endRow();
      const paragraph = name === 'p' && paragraphs.pop();
      if (!paragraph) return;
      const text = paragraph.text.trim();
      const looksLikeHeading = paragraph.isAllBold && text.length < 120 && !SENTENCE_END.test(text);
      const guessed = CAPTION_START.test(text) ? 'caption' : looksLikeHeading ? 'heading' : undefined;
      for (const piece of paragraph.text.split('\n\n')) {
        collector.add(piece);
        collector.end(paragraph.kind ?? guessed);
      }
    },
  };
  await walk(pieces, visitor, pause);
  return collector.passages;
}

/** Word keeps both its old format and password-protected documents in a compound file. */
function refuseCompoundFile(bytes: Uint8Array): void {
  if (![0xd0, 0xcf, 0x11, 0xe0].every((byte, index) => bytes[index] === byte)) return;
  throw new TextDecoder('utf-16le').decode(bytes).includes('EncryptedPackage')
    ? new GistlensError('file-encrypted', 'is protected by a password. Save a copy without one.')
    : new GistlensError('file-unsupported', "is in Word's old .doc format. Open it and save it as .docx.");
}

export const read: Reader = async (bytes, pause) => {
  refuseCompoundFile(bytes);
  const parts = await unzip(bytes, PARTS, pause);
  const body = [...parts].find(([name]) => name.startsWith('word/document'))?.[1];
  if (!body) throw new Error('it holds no Word document');
  const part = (name: string) => parts.get(`word/${name}.xml`) ?? [];
  const styles = await styleNames(part('styles'), pause);
  const passages: Passage[][] = [];
  for (const pieces of [body, part('footnotes'), part('endnotes')])
    passages.push(await partPassages(pieces, styles, pause));
  return assemble(passages.flat());
};
