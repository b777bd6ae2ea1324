// Files that no reader takes, told by their names or their first bytes, with what to do about each.
import { GistlensError } from '@gistlens/base/errors';
import { checkFileSize } from './formats.ts';

const REMEDIES: [extensions: RegExp, remedy: string][] = [
  [/\.(doc|docm|dot[xm]?|pages|wp[sd])$/i, 'Open it and save it as .docx.'],
  [/\.(xls|xlsb|ods|numbers)$/i, 'Open it and save it as .xlsx.'],
  [/\.(ppt|pptm|pps|odp)$/i, 'Open it and save it as .pptx.'],
  [/\.(msg|pst|ost)$|\bwinmail\.dat$/i, 'Save its messages as .eml or .mbox.'],
  [/\.(7z|rar|tar|t?gz|bz2|xz)$/i, 'Unpack it first.'],
  [/\.(gif|tiff?|bmp|hei[cf]|avif|svg|e?ps)$/i, 'Save it as .png or .pdf.'],
  [/\.(mht|mhtml|mobi|azw3?|o?xps)$/i, 'Open it and save it as .pdf.'],
  [/\.(mp[34]|m4[av]|wav|ogg|flac|mov|avi|mkv|webm)$/i, 'Give its transcript or its subtitles instead.'],
];

const SIGNATURES = Object.entries({
  '%PDF-': 'a PDF',
  '{\\rtf': 'an RTF document',
  'PK\x03\x04': 'a zip, or an office document',
  '\xd0\xcf\x11\xe0': 'in an old Microsoft Office format',
  '\x89PNG': 'a PNG picture',
  '\xff\xd8\xff': 'a JPEG picture',
  '\x1f\x8b': 'packed with gzip',
  '\x7fELF': 'a program',
});

export const startsWith = (bytes: Uint8Array, signature: string): boolean =>
  [...signature].every((character, index) => bytes[index] === character.charCodeAt(0));

/** Throws `file-unsupported` or `file-too-large`, so that a file can be refused before it is read into memory. */
export function checkFile(file: { name: string; size: number }): void {
  const remedy = REMEDIES.find(([extensions]) => extensions.test(file.name))?.[1];
  if (remedy) throw new GistlensError('file-unsupported', `${file.name} is of a type that cannot be read. ${remedy}`);
  checkFileSize(file);
}

/** For a file that should be text. */
export function refuseMisnamed(bytes: Uint8Array): void {
  const kind = SIGNATURES.find(([signature]) => startsWith(bytes, signature))?.[1];
  if (kind) throw new GistlensError('file-unsupported', `is not a text file: it is ${kind}. Check its extension.`);
}

export const passwordNeeded = (): GistlensError =>
  new GistlensError('file-encrypted', 'is protected by a password. Save a copy without one.');

/** Office keeps both its old formats and password-protected files in a compound file. `old` is such as ".xls". */
export function refuseCompoundFile(bytes: Uint8Array, program: string, old: string): void {
  if (!startsWith(bytes, '\xd0\xcf\x11\xe0')) return;
  if (new TextDecoder('utf-16le').decode(bytes).includes('EncryptedPackage')) throw passwordNeeded();
  throw new GistlensError('file-unsupported', `is in ${program}'s old ${old} format. Open it and save it as ${old}x.`);
}
