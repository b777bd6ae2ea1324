// A list's sentences under their headings. The library writes its documents' names into some of both, and calls one that
// it was given no name for "Document 2". The screen and the exports have the name that the visitor knows it by now.
import { runsOf } from '@gistlens/base/grouping';
import type { Section, Summary, SummarySentence } from 'gistlens';
import type { Label } from './citations.ts';

export interface Headed {
  section?: Section;
  title?: string;
  sentences: SummarySentence[];
}

const unnamed = (document: number) => `Document ${document + 1}`;

export function sectionsOf({ sentences, sections = [], coverage }: Summary, label: Label): Headed[] {
  return runsOf(sentences, (a, b) => a.section === b.section).map((sentences) => {
    const section: Section | undefined = sections[sentences[0].section ?? -1];
    const document = sentences[0].sources[0]?.document ?? 0;
    const opening = new RegExp(`^${unnamed(document)}(?=:|$)`);
    const title = coverage.length > 1 ? section?.title.replace(opening, () => label(document).name) : section?.title;
    return { section, title, sentences };
  });
}

/** Where a sentence's own words begin, after the name of the side that says them. */
export function afterSide({ text, sources: [source] }: SummarySentence, label: Label): number {
  const names = source ? [unnamed(source.document), label(source.document).name] : [];
  return names.map((name) => `[${name}] `).find((tag) => text.startsWith(tag))?.length ?? 0;
}
