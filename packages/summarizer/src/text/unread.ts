// What a summary says of the parts of its documents that their reader of files left unread.
import { sum } from '../totals.ts';
import type { Notice, SourceDocument } from '../types.ts';

export const readShare = ({ unread = [] }: SourceDocument): number =>
  Math.max(0, 1 - sum(unread, ({ share }) => share));

export const unreadNotices = (documents: readonly SourceDocument[]): Notice[] =>
  documents.flatMap(({ unread = [] }, document): Notice[] =>
    unread.length > 0
      ? [{ code: 'input-unread', message: unread.map(({ message }) => message).join(' '), document }]
      : [],
  );
