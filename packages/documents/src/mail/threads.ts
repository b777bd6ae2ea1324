// Gathers messages into threads, by what each says that it answers, or else by its subject.
import { groupBy } from '@gistlens/base/grouping';
import type { Message } from './message.ts';

const PREFIXES = /^(?:(?:\[[^\]]{1,40}\] ?)?(?:re|fwd?|aw|wg|sv|vs|tr|rv|antw|odp|回复|答复)(?:\[\d+\])? ?[:：] ?)+/i;

export const topicOf = ({ subject }: Message): string => subject.replace(PREFIXES, '');

/** Oldest first. One without a time stays after the one that stood before it. */
export function inOrder<T extends Pick<Message, 'sent'>>(messages: readonly T[]): T[] {
  let last = Number.MIN_SAFE_INTEGER;
  const timed = messages.map((message) => {
    last = message.sent.ms ?? last;
    return { message, ms: last };
  });
  return timed.sort((a, b) => a.ms - b.ms).map(({ message }) => message);
}

/** In the order in which they began. */
export function threadsOf(messages: readonly Message[]): Message[][] {
  const parents = new Map<Message | string, Message | string>();
  function rootOf(key: Message | string): Message | string {
    const path = [];
    let root = key;
    for (let parent = parents.get(root); parent; parent = parents.get(root)) {
      path.push(root);
      root = parent;
    }
    for (const each of path) parents.set(each, root);
    return root;
  }
  const sorted = inOrder(messages);
  const latest = new Map<string, Message>();
  for (const message of sorted) {
    const topic = topicOf(message)
      .replace(/^\[[^\]]*\] ?/, '')
      .toLowerCase();
    const isBareReply = message.follows.length === 0 && topic && PREFIXES.test(message.subject);
    for (const other of [message.id, ...message.follows, isBareReply && latest.get(topic)]) {
      if (other && rootOf(other) !== rootOf(message)) parents.set(rootOf(message), rootOf(other));
    }
    latest.set(topic, message);
  }
  return [...groupBy(sorted, rootOf).values()];
}
