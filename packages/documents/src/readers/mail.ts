// A message or a mailbox: each thread under its subject, with its messages as turns. Attachments are its members.
import { assemble } from '../assemble.ts';
import { checkCharacters } from '../limits.ts';
import { messagesIn } from '../mail/mailbox.ts';
import { type Message, readMessage } from '../mail/message.ts';
import { threadsOf } from '../mail/threads.ts';
import { turnsOf } from '../mail/turns.ts';
import { lengthOf } from '../nodes.ts';
import { type Omission, withOmissions } from '../omissions.ts';
import { naming, type Reader } from '../reader.ts';
import { withShownText } from '../shown.ts';
import type { Node } from '../tree.ts';

/** About the text of a short message. */
const LOST_CHARACTERS = 500;

export const read: Reader = async (bytes, pause, options) => {
  const written = await messagesIn(bytes, pause);
  const messages: Message[] = [];
  const omissions: Omission[] = [];
  const failures: unknown[] = [];
  const seen = new Set<string | undefined>();
  let characters = 0;
  for (const [index, each] of written.entries()) {
    const name = written.length > 1 ? `Message ${index + 1} of the mailbox` : 'The message';
    const message = await readMessage(each).catch((error) => {
      failures.push(error);
      omissions.push({ message: naming(name, error).message, characters: LOST_CHARACTERS });
    });
    // An export holds a message once for each folder that it is in.
    const key = message?.id && JSON.stringify([message.id, message.nodes, message.attachments]);
    if (key && seen.has(key)) continue;
    seen.add(key);
    if (message) messages.push(message);
    if (message?.isCutShort)
      omissions.push({ message: `${name} breaks off, so its end may be missing.`, characters: LOST_CHARACTERS });
    characters += lengthOf(message?.nodes ?? []);
    checkCharacters(characters);
    await pause();
  }
  if (messages.length === 0) throw failures[0];
  const threads = threadsOf(messages);
  const sections: Node[][] = [];
  for (const thread of threads) sections.push(await turnsOf(thread, pause));
  const members = threads.flat().flatMap(({ attachments }) => attachments);
  let done = 0;
  const onProgress = (part: number) => {
    done = members.length > 0 ? part / 2 : part;
    options.onProgress?.(done);
  };
  const nodes = (await withShownText(sections, { ...options, onProgress })).flat();
  return { ...withOmissions(assemble(nodes), omissions), ...(members.length > 0 && { members, done }) };
};
