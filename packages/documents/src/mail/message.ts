// One message (RFC 5322 and MIME): who sent it, when, in reply to what, with its text and its attachments.
import { GistlensError } from '@gistlens/base/errors';
import PostalMime, { type Address, type Attachment, type Email } from 'postal-mime';
import { mendWindows1252 } from '../decode.ts';
import { tooLarge } from '../limits.ts';
import { listOf } from '../omissions.ts';
import { tidy } from '../passages.ts';
import type { Member } from '../reader.ts';
import type { Node } from '../tree.ts';
import { bodyOf } from './body.ts';
import { headerDate, type Sent } from './dates.ts';
import { addressOf, pictureAt } from './pictures.ts';

export interface Message {
  id?: string;
  /** The ids of the messages before it in its thread. */
  follows: string[];
  subject: string;
  sender: string;
  address?: string;
  recipients: string;
  sent: Sent;
  nodes: Node[];
  attachments: Member[];
  /** Its last part has no end. */
  isCutShort: boolean;
}

const SIGNATURE = /^application\/(x-)?(pkcs7|pgp)-signature$/;
const EXTENSIONS: Record<string, string | undefined> = {
  'message/rfc822': '.eml',
  'application/pdf': '.pdf',
  'application/rtf': '.rtf',
  'text/rtf': '.rtf',
  'text/html': '.html',
  'text/csv': '.csv',
  'image/png': '.png',
  'image/jpeg': '.jpg',
  'image/gif': '.gif',
};

const worded = (text = ''): string => tidy(mendWindows1252(text));
const headerOf = ({ headers }: Email, name: string) => headers.find(({ key }) => key === name)?.value;
const idsIn = (header = ''): string[] => header.match(/<[^<>\s]+>/g) ?? [];
const nameOf = (person?: Address): string =>
  worded(person?.name.replace(/^'(.*)'$/, '$1') || (person?.address ?? '')).slice(0, 200);

function refuseSealed(email: Email): void {
  const type = headerOf(email, 'content-type')?.slice(0, 1000) ?? '';
  if (/pkcs7-mime[\s\S]*signed-data/i.test(type))
    throw new GistlensError(
      'file-unsupported',
      'is wrapped in an S/MIME signature. Save its text from a mail program.',
    );
  if (
    /^\s*(multipart\/encrypted|application\/(x-)?pkcs7-mime)/i.test(type) ||
    /^\s*-----BEGIN PGP MESSAGE/.test(email.text ?? '')
  )
    throw new GistlensError('file-encrypted', 'is encrypted. Save a decrypted copy from a mail program.');
}

function memberOf({ filename, mimeType, content }: Attachment): Member {
  const bytes = new Uint8Array(content as ArrayBuffer);
  const name = worded(filename ?? '').replace(/[/\\]/g, '-') || 'attachment';
  const extension = EXTENSIONS[mimeType] ?? '';
  // A forwarded message is named by its subject, whatever that ends in.
  const isNamed = extension === '.eml' ? /\.eml$/i.test(name) : /\.[a-z]\w{0,4}$/i.test(name);
  return { name: isNamed ? name : name + extension, size: bytes.length, bytes: async () => bytes };
}

function breaksOff(bytes: Uint8Array, email: Email): boolean {
  const boundary = /^\s*multipart\/[\s\S]*?\bboundary="?([^";]+)/i.exec(headerOf(email, 'content-type') ?? '')?.[1];
  const ending = new TextDecoder().decode(bytes.subarray(-10_000));
  return !!boundary && !ending.includes(`--${boundary.trim()}--`);
}

export async function readMessage(bytes: Uint8Array): Promise<Message> {
  const email = await PostalMime.parse(bytes, { forceRfc822Attachments: true }).catch((error) => {
    throw /^EMAX/.test(error.code) ? tooLarge('has too many parts or headers in one message') : error;
  });
  if (!['from', 'to', 'date', 'subject', 'content-type'].some((name) => headerOf(email, name) !== undefined))
    throw new Error('it has no mail headers');
  refuseSealed(email);
  // A picture that the text shows is read where it stands.
  const isShown = (part: Attachment) => {
    const address = addressOf(part);
    return !!address && !!email.html?.includes(address);
  };
  const recipients = [...(email.to ?? []), ...(email.cc ?? [])].map(nameOf).filter(Boolean);
  return {
    id: idsIn(email.messageId)[0],
    follows: [...idsIn(email.references), ...idsIn(email.inReplyTo)],
    subject: worded(email.subject),
    sender: nameOf(email.from ?? email.sender) || 'Unknown sender',
    address: tidy(email.from?.address ?? ''),
    recipients: listOf(recipients),
    sent: headerDate(headerOf(email, 'date')),
    nodes: bodyOf(mendWindows1252(email.html ?? ''), mendWindows1252(email.text ?? ''), (address) =>
      pictureAt(address, email.attachments),
    ),
    attachments: email.attachments.filter((each) => !SIGNATURE.test(each.mimeType) && !isShown(each)).map(memberOf),
    isCutShort: breaksOff(bytes, email),
  };
}
