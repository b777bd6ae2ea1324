// How sources and notices are numbered, named and quoted. The screen and every export take their words from here.
import type { Notice, Source, SummarySentence } from 'gistlens';

/** How the visitor knows a summary's document of this index, at present. */
export type Label = (document: number) => { number: number; name: string };

/** As in "page 3" or "pages 3–4". Empty where the document has no pages. */
export function pagesOf({ page, lastPage }: Source, [one, several] = ['page', 'pages']): string {
  if (!page) return '';
  return lastPage ? `${several} ${page}–${lastPage}` : `${one} ${page}`;
}

export const placeOf = (name: string, source: Source): string =>
  [name, source.place, pagesOf(source), source.isRecognised && 'read from a picture'].filter(Boolean).join(', ');

export const quotationOf = ({ statement, text }: Source): string => statement ?? text;

/** A lead-in, header or speaker is already within the statement that it governs. */
export const citedBy = ({ sources }: SummarySentence): Source[] => sources.filter(({ governs }) => !governs);

/** What stands after a sentence, as in "2" or "2 · p. 3". */
export const markOf = (label: Label, source: Source): string =>
  [label(source.document).number, pagesOf(source, ['p.', 'pp.'])].filter(Boolean).join(' · ');

/** A sentence's marks, each with the first passage that it stands for. */
export function marksOf(label: Label, sentence: SummarySentence): [string, Source][] {
  const marks = citedBy(sentence).map((source): [string, Source] => [markOf(label, source), source]);
  return marks.filter(([mark], index) => marks.findIndex(([other]) => other === mark) === index);
}

export const noticeText = (label: Label, { message, document }: Notice): string =>
  document === undefined ? message : `${label(document).name}: ${message}`;
