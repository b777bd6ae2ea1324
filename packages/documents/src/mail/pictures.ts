// Finds the files of the pictures that a message's HTML shows: among its parts, or written out in the address.
import { crc32 } from '@exodus/bytes/crc.js';
import type { Attachment } from 'postal-mime';
import type { PictureFile } from '../tree.ts';

export const addressOf = ({ contentId, mimeType }: Attachment): string | undefined =>
  contentId && mimeType.startsWith('image/') ? `cid:${contentId.replace(/[<>]/g, '')}` : undefined;

/** Each is known by its content, since replies and signatures repeat it under other names. Nothing is fetched. */
export function pictureAt(address: string, parts: readonly Attachment[]): PictureFile | undefined {
  const keyOf = (bytes: Uint8Array) => `${bytes.length} ${crc32(bytes)}`;
  const written = /^data:image\/[^,]*;base64,(.*)/s.exec(address)?.[1];
  if (written)
    return {
      key: keyOf(new TextEncoder().encode(written)),
      load: async () => Uint8Array.from(atob(written), (character) => character.charCodeAt(0)),
    };
  const part = parts.find((each) => addressOf(each) === address);
  const bytes = part && new Uint8Array(part.content as ArrayBuffer);
  return bytes && { key: keyOf(bytes), load: async () => bytes };
}
