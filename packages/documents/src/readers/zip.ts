// A zip has no text of its own, only members.
import { GistlensError } from '@gistlens/base/errors';
import { checkedEntries } from '../checked-zip.ts';
import { isHidden, isLitter } from '../members/litter.ts';
import type { Member, Reader } from '../reader.ts';
import { whole } from '../unzip.ts';

const refuseHidden = () => Promise.reject(new GistlensError('file-unsupported', 'is hidden, so it was not read.'));

export const read: Reader = async (bytes, pause) => {
  const members: Member[] = [];
  const told = new Set<string>();
  for (const { name, size, unpack } of checkedEntries(bytes, pause)) {
    const steps = name.split('/');
    if (name.endsWith('/') || steps.some(isLitter)) continue;
    // A hidden folder is told of once.
    const hidden = steps.slice(0, steps.findIndex(isHidden) + 1).join('/');
    if (!hidden) members.push({ name, size, bytes: async () => whole(await unpack()) });
    else if (!told.has(hidden)) members.push({ name: hidden, size: 0, bytes: refuseHidden });
    told.add(hidden);
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  return { text: '', members: members.sort((a, b) => compare(a.name, b.name)) };
};
