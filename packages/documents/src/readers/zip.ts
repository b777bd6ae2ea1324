// A zip has no text of its own, only members.
import { GistlensError } from '@gistlens/base/errors';
import { checkedEntries } from '../checked-zip.ts';
import { isHidden, isLitter } from '../members/litter.ts';
import type { Member, Reader } from '../reader.ts';
import { DEFLATED, STORED, whole } from '../unzip.ts';

/** Office's formats have the first of these, and OpenDocument and EPUB the second. */
const PACKAGE_MARKS = ['[Content_Types].xml', 'mimetype'];

/** Encryption has this in place of the method, and is refused by its own cause. */
const AES = 99;

const passedOver = (name: string, because: string, remedy = ''): Member => ({
  name,
  size: 0,
  bytes: () => Promise.reject(new GistlensError('file-unsupported', `is ${because}, so it was not read.${remedy}`)),
});

export const read: Reader = async (bytes, pause) => {
  const entries = checkedEntries(bytes, pause);
  if (entries.some(({ name }) => PACKAGE_MARKS.includes(name)))
    throw new GistlensError(
      'file-unsupported',
      'is an office document or a book. Give it its own extension, such as .docx or .epub.',
    );
  const members: Member[] = [];
  const told = new Set<string>();
  for (const { name, size, isLink, method, unpack } of entries) {
    const steps = name.split('/');
    if (name.endsWith('/') || steps.some(isLitter)) continue;
    // A hidden folder is told of once.
    const hidden = steps.slice(0, steps.findIndex(isHidden) + 1).join('/');
    if (hidden) {
      if (!told.has(hidden)) members.push(passedOver(hidden, 'hidden'));
    } else if (isLink) members.push(passedOver(name, 'a link'));
    else if (![STORED, DEFLATED, AES].includes(method))
      members.push(passedOver(name, 'packed in a rare way', ' Unpack it first.'));
    else members.push({ name, size, bytes: async () => whole(await unpack()) });
    told.add(hidden);
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  return { text: '', members: members.sort((a, b) => compare(a.name, b.name)) };
};
