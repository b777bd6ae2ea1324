// The JSON Lines of `batch` and `learn`. All are checked before any is used.
import { GistlensError, messageOf } from '@gistlens/base/errors';
import { DocumentSchema, isInOrder } from '@gistlens/summarizer/document-schema';
import type { SourceDocument } from 'gistlens/node';
import * as v from 'valibot';
import { nameOf, readInput } from './input.ts';
import type { Terminal } from './terminal.ts';

const oneOrMany = <T>(item: v.GenericSchema<unknown, T>, message: string) =>
  v.union(
    [
      v.array(item),
      v.pipe(
        v.string(),
        v.transform((text) => [text]),
      ),
    ],
    message,
  );

const documentSchema = v.union([v.string(), v.looseObject({ name: v.optional(v.string()), text: v.string() })]);
type GivenDocument = v.InferOutput<typeof documentSchema>;

const STRUCTURE = ['pages', 'blocks', 'parts', 'unread'] as const;

/** A row may use these keys for its own ends, as in `"pages": 12`. One that is not as a reader gives it is `ignored`. */
function withStructure(given: GivenDocument, ignored: (key: string) => void): string | SourceDocument {
  if (typeof given === 'string') return given;
  let document: SourceDocument = { name: given.name, text: given.text };
  for (const key of STRUCTURE.filter((key) => given[key] != null)) {
    const result = v.safeParse(DocumentSchema, { text: given.text, [key]: given[key] });
    const fits = result.success && isInOrder(result.output) && !result.output.pages?.[0];
    if (fits) document = { ...document, ...result.output };
    else ignored(key);
  }
  return document;
}

const content = {
  documents: oneOrMany(documentSchema, 'must be a list of strings, or of {name, text}'),
  aspects: v.nullish(oneOrMany(v.string(), 'must be a list of strings'), []),
};
const id = v.union(
  [v.pipe(v.string(), v.nonEmpty('is empty')), v.pipe(v.number(), v.safeInteger('must be put in quotes'))],
  'must be a string or a whole number',
);
const references = oneOrMany(v.string(), 'must be a list of strings');

const ROW = {
  schema: v.object({ id, ...content }, 'is missing'),
  shape: '{"id": "a", "documents": ["text"], "aspects": ["topic"]}',
};
const EXAMPLE = {
  schema: v.object({ ...content, references }, 'is missing'),
  shape: '{"documents": ["text"], "aspects": ["topic"], "references": ["summary"]}',
};

interface Kind<T> {
  schema: v.GenericSchema<unknown, T>;
  shape: string;
}

export type Row = Awaited<ReturnType<typeof readRows>>[number];

/** Under the longest string that Node can make. */
const MAX_FILE_BYTES = 500e6;
/** Other keys are ignored, but these would leave a row without the focus that it was meant to have. */
const MISTAKEN_ASPECTS = /^\s*(?:aspects?|focus|foci)\s*$/i;

function parseLine<T>({ schema, shape }: Kind<T>, text: string, line: number, name: string) {
  const refuse = (reason: string) => new GistlensError('input-invalid', `${name}, line ${line}: ${reason}.`);
  const expected = `Each line must be one object: ${shape}`;
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw refuse(`${messageOf(error)}. ${expected}`);
  }
  if (!(json instanceof Object) || Array.isArray(json)) throw refuse(expected);
  const result = v.safeParse(schema, json);
  if (!result.success) throw refuse(`"${result.issues[0].path?.[0].key}" ${result.issues[0].message}`);
  const mistaken = !('aspects' in json) && Object.keys(json).find((key) => MISTAKEN_ASPECTS.test(key));
  if (mistaken) throw refuse(`"${mistaken}" must be called "aspects"`);
  return { ...result.output, line };
}

function decode(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new GistlensError('input-invalid', `${name} is not UTF-8 text, as JSON Lines must be. Save it as UTF-8.`);
  }
}

async function readLines<T extends { documents: GivenDocument[] }>(kind: Kind<T>, path: string, terminal: Terminal) {
  const name = nameOf(path);
  const bytes = await readInput(path, terminal, (size) => {
    if (size <= MAX_FILE_BYTES) return;
    throw new GistlensError('file-too-large', `${name} is larger than ${MAX_FILE_BYTES / 1e6} MB. Split it.`);
  });
  // Files that were joined end to end each bring their byte-order mark, which `trim` takes off.
  const rows = decode(bytes, name)
    .split(/\r\n?|\n/)
    .flatMap((text, index) => (text.trim() ? [parseLine(kind, text.trim(), index + 1, name)] : []));
  if (rows.length === 0) throw new GistlensError('input-empty', `${name} has no rows.`);
  const told = new Set<string>();
  return rows.map(({ documents, ...row }) => {
    const ignored = (key: string) => {
      const where = `${name}, line ${row.line}`;
      if (!told.has(key))
        terminal.note(`${where}: "${key}" is not as readDocument gives it. Wherever that is so, it is ignored.`);
      told.add(key);
    };
    return { ...row, documents: documents.map((document) => withStructure(document, ignored)) };
  });
}

export async function readRows(path: string, terminal: Terminal) {
  const rows = await readLines(ROW, path, terminal);
  const lines = new Map<string, number>();
  for (const { id, line } of rows) {
    const twin = lines.get(String(id));
    if (twin)
      throw new GistlensError(
        'input-invalid',
        `${nameOf(path)}, line ${line}: the id "${id}" is also on line ${twin}.`,
      );
    lines.set(String(id), line);
  }
  return rows;
}

export const readExamples = (path: string, terminal: Terminal) => readLines(EXAMPLE, path, terminal);
