// The documents within a file as one, in which each passage's place names the file that it came from.
import { GistlensError } from '@gistlens/base/errors';
import type { Place, SourceDocument, Span } from '@gistlens/summarizer/types';
import { withOmissions } from '../omissions.ts';
import { omissionOf, type Pile } from './pile.ts';

const MOST_CAUSES = 5;

function placesOf({ places = [], pages = [] }: SourceDocument, file: string): Place[] {
  const own = places.length > 0 ? places : pages.map((start, page) => ({ start, label: `page ${page + 1}` }));
  const all = own[0]?.start === 0 ? own : [{ start: 0, label: '' }, ...own];
  return all.map(({ start, label }) => ({ start, label: [file, label].filter(Boolean).join(', ') }));
}

export function joined(name: string, { documents, refused }: Pile): SourceDocument {
  if (documents.length === 0) {
    const causes = refused.slice(0, MOST_CAUSES).map(({ message }) => message);
    throw new GistlensError(refused[0].code, [`${name} holds no file that can be read.`, ...causes].join(' '));
  }
  const text = documents.map((each) => each.text).join('\n\n');
  let next = 0;
  const placed = documents.map((document) => {
    const offset = next;
    next += document.text.length + 2;
    const move = ({ start, end }: Span) => ({ start: start + offset, end: end + offset });
    return { document, offset, move, file: document.name?.slice(name.length + 1) ?? '' };
  });
  const spans = (key: 'recognised' | 'doubtful') => {
    const all = placed.flatMap(({ document, move }) => document[key]?.map(move) ?? []);
    return all.length > 0 && { [key]: all };
  };
  const unread = placed.flatMap(({ document, file }) =>
    (document.unread ?? []).map(({ kind, message, share }) => ({
      kind,
      message: file ? `${file}: ${message}` : message,
      share: (share * document.text.length) / text.length,
    })),
  );
  const whole: SourceDocument = {
    name,
    text,
    blocks: placed.flatMap(({ document, move }) => document.blocks?.map((each) => ({ ...each, ...move(each) })) ?? []),
    parts: placed.flatMap(({ document, move }) =>
      (document.parts ?? []).map((part) => ({
        ...part,
        ...move(part),
        ...('label' in part && part.label && { label: move(part.label) }),
      })),
    ),
    places: placed.flatMap(({ document, offset, file }) =>
      placesOf(document, file).map(({ start, label }) => ({ start: start + offset, label })),
    ),
    ...spans('recognised'),
    ...spans('doubtful'),
    ...(unread.length > 0 && { unread }),
  };
  return withOmissions(whole, refused.map(omissionOf));
}
