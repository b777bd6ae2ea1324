import type { SourceDocument } from '@gistlens/summarizer/types';
import { expect, it } from 'vitest';
import { mailboxOf, mailOf, placeOf, told } from './files.ts';
import { outline, read } from './read.ts';
import { shape } from './structure.ts';

const turnsOf = ({ text, parts = [] }: SourceDocument) =>
  parts.flatMap((part) => (part.kind === 'turn' ? `${part.time} ${text.slice(part.start, part.end)}` : []));

const BOB = { From: 'Bob Ray <bob@example.org>', Date: 'Tue, 4 Mar 2025 09:00:00 +0100', Subject: 'Re: Fees' };
const HTML = { 'Content-Type': 'text/html; charset=utf-8' };
const FIRST = '2025-03-03T10:02:41+01:00 Ann Lee: The fee is £40.';
const REPLY = '2025-03-04T09:00:00+01:00 Bob Ray: Make it £45.';
const ATTRIBUTION = 'On Mon, 3 Mar 2025 at 10:02, Ann Lee <ann@example.org> wrote:';

it('reads one message as a turn with its sender and time', async () => {
  const document = await read('a.eml', mailOf('The fee is £40.', { To: 'Bob Ray <bob@example.org>' }));
  expect(turnsOf(document)).toEqual([FIRST]);
  expect(outline(document).slice(0, 2)).toEqual([
    'heading: Fees',
    'aside: From Ann Lee <ann@example.org> to Bob Ray, 3 March 2025, 10:02.',
  ]);
  expect(placeOf(document, '£40')).toBe('message from Ann Lee, 3 March 2025, 10:02');
});

it('decodes headers and Windows-1252', async () => {
  const headers = {
    From: '=?utf-8?Q?Zo=C3=AB?= <z@example.org>',
    'Content-Type': 'text/plain; charset=windows-1252',
    'Content-Transfer-Encoding': 'quoted-printable',
  };
  expect((await read('a.eml', mailOf('It=92s =8040 a ni=\nght.', headers))).text).toMatch(/Zoë: It’s €40 a night\.$/);
});

it.each([
  ['marks', `Make it £45.\n\n${ATTRIBUTION}\n> The fee is £40.`, {}],
  [
    'a wrapped line',
    'Make it £45.\nOn Mon, Mar 3, 2025 at 10:02 AM Ann Lee <ann@example.org>\nwrote:\n\n> The fee is £40.',
    {},
  ],
  ['German', 'Make it £45.\n\nAm 03.03.25 um 10:02 schrieb Ann Lee <ann@example.org>:\n> The fee is £40.', {}],
  [
    'headers',
    'Make it £45.\n\n-----Original Message-----\nFrom: Ann Lee [mailto:ann@example.org]\nSent: Monday, March 3, 2025 10:02 AM\nTo: Bob\nSubject: Fees\n\nThe fee is £40.',
    {},
  ],
  [
    'French headers in HTML',
    '<p>Make it £45.</p><hr><p><b>De :</b> Ann Lee &lt;ann@example.org&gt;<br><b>Envoyé :</b> lundi 3 mars 2025 10:02<br><b>À :</b> Bob<br><b>Objet :</b> Fees</p><p>The fee is £40.</p>',
    HTML,
  ],
  [
    'a block quote',
    '<div>Make it £45.</div><div class="gmail_quote"><div>On Mon, 3 Mar 2025 at 10:02, Ann Lee wrote:</div><blockquote>The fee is £40.</blockquote></div>',
    HTML,
  ],
  [
    'a line within the quote',
    '<div>Make it £45.</div><blockquote><div>On 3 Mar 2025, at 10:02, Ann Lee wrote:</div><div>The fee is £40.</div></blockquote>',
    HTML,
  ],
])('makes a turn of history under %s, unless the mailbox has that message', async (_, body, headers) => {
  const reply = mailOf(body, { ...BOB, ...headers });
  const alone = await read('a.eml', reply);
  expect(turnsOf(alone)).toEqual([FIRST.replace(':41', ':00'), REPLY]);
  expect(placeOf(alone, '£40')).toBe('message from Ann Lee, 3 March 2025, 10:02, as quoted by Bob Ray');
  expect(turnsOf(await read('a.mbox', mailboxOf(reply, mailOf('The fee is £40.'))))).toEqual([FIRST, REPLY]);
});

it('keeps quoted lines beside the answers to them', async () => {
  const document = await read(
    'a.eml',
    mailOf(`${ATTRIBUTION}\n> Is it £40?\n\nNo.\n\n> Is it due?\n\nYes.\n\n>5 boats wait.`, BOB),
  );
  expect(shape(document)).toContain('wrote: ¶ quote{Is it £40?} ¶ No. ¶ quote{Is it due?} ¶ Yes. ¶ >5 boats wait.}');
});

it('keeps what was typed into the copy of a message', async () => {
  const question = 'Can the north quay open in May?';
  const reply = mailOf(`See below.\n\n${ATTRIBUTION}\n> ${question}\n>\n> Not before June.`, BOB);
  expect(shape(await read('a.mbox', mailboxOf(mailOf(question), reply)))).toContain(
    'turn{«Bob Ray»: See below. ¶ quote{Not before June.}}',
  );
});

it('gives no time to a date that reads two ways, and takes no itinerary for a message', async () => {
  const body = 'From: Hull\nTo: York\nDate: 3 March 2025 10:00\n\nOn 02/01/2025 10:02, Ann Lee wrote:\n> Book it.';
  const document = await read('a.eml', mailOf(body, BOB));
  expect(turnsOf(document)).toEqual([
    'undefined Ann Lee: Book it.',
    '2025-03-04T09:00:00+01:00 Bob Ray: From: Hull\nTo: York\nDate: 3 March 2025 10:00',
  ]);
  expect(placeOf(document, 'Book it')).toContain('02/01/2025 10:02');
});

it('sorts a mailbox into threads, by time across zones', async () => {
  const mailbox = mailboxOf(
    mailOf('Third.', { Date: '3 Mar 2025 06:00 -0500', Subject: 'Changed', References: '<1@x> <2@x>' }),
    mailOf('Other.', { Date: '3 Mar 2025 09:30 GMT', Subject: 'Ferry' }),
    mailOf('Second.\n\n>From here on it is due.\n\nFrom 10:00 it is shut.', {
      Date: '3 Mar 2025 19:00 +0900',
      'In-Reply-To': '<1@x>',
    }),
    mailOf('First.', { 'Message-ID': '<1@x>' }),
  );
  const document = await read('a.mbox', mailbox.replaceAll('\n', '\r\n'));
  expect(outline(document).filter((line) => !line.startsWith('aside'))).toEqual([
    'heading: Fees',
    'Ann Lee: First.',
    'Ann Lee: Second.',
    'From here on it is due.',
    'From 10:00 it is shut.',
    'Ann Lee: Third.',
    'heading: Ferry',
    'Ann Lee: Other.',
  ]);
});

it('reads a message once where a mailbox holds it twice, but not one that only shares its id', async () => {
  const [first, other] = ['The fee is £40.', 'It is due.'].map((text) => mailOf(text, { 'Message-ID': '<1@x>' }));
  expect(turnsOf(await read('a.mbox', mailboxOf(first, first, other)))).toEqual([
    FIRST,
    FIRST.replace(/The fee.*/, 'It is due.'),
  ]);
});

it('gives a long chain of headers and quotations as turns, oldest first', async () => {
  const headers = (name: string, day: number) => `From: ${name}\nSent: ${day} February 2025 10:00\nSubject: Fees\n\n`;
  const body = `Five.\n\n${headers('Di', 4)}Four.\n\n${headers('Cy', 3)}Three.\n\nOn 2 Feb 2025 at 10:00, Bo wrote:\n> Two.\n> On 1 Feb 2025 at 10:00, Al wrote:\n>> One.`;
  const turns = turnsOf(await read('a.eml', mailOf(body)));
  expect(turns.map((turn) => turn.slice(26))).toEqual([
    'Al: One.',
    'Bo: Two.',
    'Cy: Three.',
    'Di: Four.',
    'Ann Lee: Five.',
  ]);
});

it('joins wrapped lines, and sets a signature aside', async () => {
  const wrapped = 'The harbour trust met on Tuesday and agreed that the fee is paid by\nAnn.';
  const document = await read('a.eml', mailOf(`${wrapped}\n-- \nAnn Lee\nHarbour office`));
  expect(outline(document).slice(2)).toEqual([
    `Ann Lee: ${wrapped.replace('\n', ' ')}`,
    'aside: --\nAnn Lee\nHarbour office',
  ]);
});

it('tells of messages in a mailbox that are encrypted or cut short', async () => {
  const sealed = mailOf('x', { 'Content-Type': 'application/pkcs7-mime; smime-type=enveloped-data' });
  const cut = mailOf('The fee is', {}, { 'a.txt': 'x' }).replace(/--cut\nContent[\s\S]*/, '');
  expect(told(await read('a.mbox', mailboxOf(sealed, cut)))).toEqual([
    'Message 1 of the mailbox is encrypted. Save a decrypted copy from a mail program.',
    'Message 2 of the mailbox breaks off, so its end may be missing.',
  ]);
});
