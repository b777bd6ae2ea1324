// What goes to standard error beside a summary: where each sentence comes from, what is in doubt, and notices.
import type { Notice, Source, SourceDocument, Summary } from 'gistlens/node';
import { oneLine } from './terminal.ts';

/** A page where there are pages; a line where the text is the file's own, and has more than one. */
function placeOf(source: Source, { name = '', text }: SourceDocument): string {
  if (source.lastPage) return `${name}, pages ${source.page}–${source.lastPage}`;
  if (source.page) return `${name}, page ${source.page}`;
  if (!/\.te?xt$/i.test(name) || !text.trimEnd().includes('\n')) return name;
  return `${name}:${text.slice(0, source.start).split('\n').length}`;
}

export function reportLines(summary: Summary, documents: readonly SourceDocument[]): string[] {
  const cite = (source: Source) =>
    `${placeOf(source, documents[source.document])}  "${oneLine(source.statement ?? source.text)}"`;
  const sentences = summary.sentences.flatMap((sentence, index) => {
    const lines = [
      ...sentence.sources.filter(({ governs }) => !governs).map(cite),
      ...sentence.warnings.flatMap(({ code, message, source }) => [
        `warning (${code}): ${message}`,
        ...(source ? [`compare ${cite(source)}`] : []),
      ]),
    ];
    return (lines.length > 0 ? lines : ['no source found']).map(
      (line, i) => `${(i === 0 ? `${index + 1}.` : '').padStart(4)} ${line}`,
    );
  });
  return sentences.length > 0 ? ['', 'Sources, by sentence:', ...sentences] : [];
}

export function noticeLine({ code, message, document }: Notice, documents: readonly SourceDocument[] = []): string {
  const name = document === undefined ? undefined : documents[document]?.name;
  return `notice (${code}): ${name ? `${name}: ` : ''}${message}`;
}
