// A thread as turns, oldest first. A quoted message that is there only as a quotation becomes a turn too. Of one that is
// there already, the copy keeps only what it adds.
import { checkCount, MAX_MESSAGES } from '../limits.ts';
import { endsOf, leavesOf, paragraph, placed } from '../nodes.ts';
import { listOf } from '../omissions.ts';
import type { Pause } from '../reader.ts';
import type { Node } from '../tree.ts';
import { isoOf, type Sent, writtenDate } from './dates.ts';
import { splitHistory } from './history.ts';
import type { Message } from './message.ts';
import { inOrder, topicOf } from './threads.ts';

interface Post {
  sender: string;
  sent: Sent;
  place: string;
  /** Its headers, as they are shown above it. */
  heading: string;
  nodes: Node[];
  /** The letters and digits of all that it is known to say. */
  letters: string;
}

const [MINUTE_MS, ZONE_MS, DAY_MS] = [60_000, 900_000, 86_400_000];

/** The same for a text and its copy, though quoting rewraps it, marks its bold type and spells out its links. */
const lettersOf = (text: string): string =>
  text
    .replace(/<(?:https?|mailto|tel):[^<>]*>|\[(?:cid|image):[^[\]]*\]|[^\p{L}\p{N}\p{S}%]|[<>|]/gu, '')
    .toLowerCase();
const lettersIn = (nodes: readonly Node[]): string =>
  leavesOf(nodes)
    .map(({ text }) => lettersOf(text))
    .join('');

const picturesIn = (nodes: readonly Node[]): string[] =>
  endsOf(nodes).flatMap((end) => (end.type === 'gap' && end.picture ? end.picture.key : []));

/** "Lee, Ann" is Ann Lee. */
const personOf = (name: string): string => (name.toLowerCase().match(/\p{L}+/gu) ?? []).sort().join(' ');

/** Clocks in two zones differ by whole quarters of an hour, and a copy's time has no seconds. */
function mayBeOneTime({ ms: a }: Sent, { ms: b }: Sent): boolean {
  if (a === undefined || b === undefined) return true;
  const rest = Math.abs(a - b) % ZONE_MS;
  return Math.abs(a - b) < DAY_MS && Math.min(rest, ZONE_MS - rest) <= MINUTE_MS;
}

const placeOf = (sender: string, { label }: Sent): string => `message from ${sender}${label && `, ${label}`}`;

function headingOf(message: Message, topic: string): string {
  const { sender, address, recipients, sent, attachments } = message;
  const from = `From ${sender}${address && address !== sender ? ` <${address}>` : ''}`;
  return [
    `${from}${recipients && ` to ${recipients}`}${sent.label && `, ${sent.label}`}.`,
    topicOf(message) !== topic && `Subject: ${message.subject}.`,
    attachments.length > 0 && `Attached: ${listOf(attachments.map(({ name }) => name))}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export async function turnsOf(thread: readonly Message[], pause: Pause): Promise<Node[]> {
  const topic = topicOf(thread[0]);
  const posts: Post[] = [];
  const byPerson = new Map<string, Post[]>();
  const byLetters = new Map<string, Post>();
  const pictures = new Set<string>();

  function add(post: Omit<Post, 'letters'>, names: readonly string[]): void {
    const whole = { ...post, letters: lettersIn(post.nodes) };
    posts.push(whole);
    for (const key of picturesIn(post.nodes)) pictures.add(key);
    byLetters.set(whole.letters, whole);
    for (const person of names.map(personOf)) {
      if (!byPerson.has(person)) byPerson.set(person, []);
      byPerson.get(person)?.push(whole);
    }
  }

  function originalOf(sender: string, sent: Sent, letters: string): Post | undefined {
    const own = (byPerson.get(personOf(sender)) ?? []).filter((post) => mayBeOneTime(post.sent, sent));
    // A short text such as "Agreed." may well be another's.
    const same =
      own.find((post) => (letters.length > 20 ? post.letters.includes(letters) : post.letters === letters)) ??
      (letters.length > 60 ? byLetters.get(letters) : undefined);
    return same ?? own.findLast((post) => post.letters.slice(0, 20) === letters.slice(0, 20));
  }

  for (const message of thread) {
    const { sender, sent, address } = message;
    const { own, copies } = splitHistory(message.nodes);
    checkCount(copies.length, MAX_MESSAGES, 'messages');
    let later = sent;
    const quoted = copies.map((copy) => {
      const when = writtenDate(copy.date, later);
      if (when.ms !== undefined) later = when;
      const place = `${placeOf(copy.sender, when)}, as quoted by ${sender}`;
      return { ...copy, sent: when, place, heading: copy.heading.replaceAll('\n', '; ').replace(/:?$/, '.') };
    });
    for (const post of quoted.reverse()) {
      await pause();
      const original = originalOf(post.sender, post.sent, lettersIn(post.nodes));
      if (!original) {
        add(post, [post.sender]);
        continue;
      }
      // Such as answers that were typed into the copy.
      const added = post.nodes.filter(
        (node) =>
          leavesOf([node]).some(({ text }) => !original.letters.includes(lettersOf(text))) ||
          picturesIn([node]).some((key) => !pictures.has(key)),
      );
      original.letters += lettersIn(added);
      if (added.length > 0) own.push({ type: 'quote', children: added });
    }
    add({ sender, sent, place: placeOf(sender, sent), heading: headingOf(message, topic), nodes: own }, [
      sender,
      address ?? '',
    ]);
    await pause();
  }

  const turns = inOrder(posts).flatMap(({ sender, sent, place, heading, nodes }) => {
    const time = isoOf(sent);
    return placed(
      [paragraph(heading, { kind: 'aside' }), { type: 'turn', speaker: sender, time, children: nodes }],
      place,
    );
  });
  return [paragraph(topic, { kind: 'heading', depth: 1, place: leavesOf(turns.slice(0, 1))[0].place }), ...turns];
}
