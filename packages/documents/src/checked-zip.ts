// A zip's entries, each held to its checksum, since a changed byte often unpacks to other text without an error.
import { crc32 } from '@exodus/bytes/crc.js';
import type { Pause } from './reader.ts';
import { byName, type Entry, entriesOf, whole, type Zip } from './unzip.ts';

export const checkedEntries = (bytes: Uint8Array, pause: Pause): Entry[] =>
  entriesOf(bytes, { unpackedBytes: 0 }, pause).map((entry) => ({
    ...entry,
    async unpack() {
      const pieces = await entry.unpack();
      if (crc32(whole(pieces)) !== entry.checksum) throw new Error('its content does not match its checksum');
      return pieces;
    },
  }));

export const openCheckedZip = (bytes: Uint8Array, pause: Pause): Zip => byName(checkedEntries(bytes, pause));
