// What goes to standard error beside a summary: where each sentence comes from, what is in doubt, and notices.
import type { Notice, Source, SourceDocument, Summary, SummarySentence } from 'gistlens/node';
import { oneLine } from './terminal.ts';

/** A place or a page where there are such; a line where the text is the file's own, and has more than one. */
function placeOf(source: Source, { name = '', text, blocks }: SourceDocument): string {
  if (source.place) return `${name}, ${oneLine(source.place)}`;
  if (source.lastPage) return `${name}, pages ${source.page}–${source.lastPage}`;
  if (source.page) return `${name}, page ${source.page}`;
  if (blocks || name === 'standard input' || !text.trimEnd().includes('\n')) return name;
  return `${name}:${text.slice(0, source.start).split('\n').length}`;
}

const citer = (documents: readonly SourceDocument[]) => (source: Source) =>
  `${placeOf(source, documents[source.document])}${source.isRecognised ? ', read from a picture' : ''}  "${oneLine(source.statement ?? source.text)}"`;

function evidenceOf({ sources, warnings }: SummarySentence, cite: (source: Source) => string): string[] {
  const cited = sources.filter(({ governs }) => !governs).map(cite);
  const lines = [
    ...cited,
    ...warnings.flatMap(({ code, message, source }) => [
      `warning (${code}): ${message}`,
      ...(source && !cited.includes(cite(source)) ? [`compare ${cite(source)}`] : []),
    ]),
  ];
  return lines.length > 0 ? lines : ['no source found'];
}

const numbered = (lines: string[], index: number) =>
  lines.map((line, i) => `${(i === 0 ? `${index + 1}.` : '').padStart(4)} ${line}`);
const headed = (heading: string, lines: string[]) => (lines.length > 0 ? ['', heading, ...lines] : []);

export function reportLines({ sentences, nearest = [] }: Summary, documents: readonly SourceDocument[]): string[] {
  const cite = citer(documents);
  return [
    ...headed(
      'Sources, by sentence:',
      sentences.flatMap((sentence, index) => numbered(evidenceOf(sentence, cite), index)),
    ),
    ...headed(
      'Nearest to what was not found:',
      nearest.map((source) => `     ${cite(source)}`),
    ),
  ];
}

/** Each checked sentence over its evidence, and the count. */
export function verdictLines({ sentences }: Summary, documents: readonly SourceDocument[]): string[] {
  const cite = citer(documents);
  const doubted = sentences.filter(({ warnings }) => warnings.length > 0).length;
  return [
    ...sentences.flatMap((sentence, index) => [
      ...numbered([oneLine(sentence.text), ...evidenceOf(sentence, cite)], index),
      '',
    ]),
    `${doubted} of ${sentences.length} ${sentences.length === 1 ? 'sentence' : 'sentences'} in doubt.`,
  ];
}

export function noticeLine({ code, message, document }: Notice, documents: readonly SourceDocument[] = []): string {
  const name = document === undefined ? undefined : documents[document]?.name;
  return `notice (${code}): ${name ? `${name}: ` : ''}${message}`;
}
