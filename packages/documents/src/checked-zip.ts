// A zip's entries, each held to its checksum, since a changed byte often unpacks to other text without an error.
import { crc32 } from '@exodus/bytes/crc.js';
import type { Pause } from './reader.ts';
import { byName, entriesOf, whole, type Zip } from './unzip.ts';
import { recordOf } from './zip-record.ts';

export const checkedEntries = (bytes: Uint8Array, pause: Pause) =>
  entriesOf(bytes, { unpackedBytes: 0 }, pause).map((entry) => {
    const { checksum, ...record } = recordOf(bytes, entry);
    async function unpack() {
      const pieces = await entry.unpack();
      if (crc32(whole(pieces)) !== checksum) throw new Error('its content does not match its checksum');
      return pieces;
    }
    return { ...entry, ...record, unpack };
  });

export const openCheckedZip = (bytes: Uint8Array, pause: Pause): Zip => byName(checkedEntries(bytes, pause));
