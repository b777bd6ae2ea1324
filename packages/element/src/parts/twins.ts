// Notices a document that is there already.
import type { SourceDocument } from 'gistlens';
import type { Messages } from './messages.ts';

/** Those of `incoming` to add. The same text under another name is added, since it may be meant, but is pointed out. */
export function withoutTwins<T extends SourceDocument>(
  present: readonly SourceDocument[],
  incoming: readonly T[],
  messages: Messages,
): T[] {
  const names = new Map<string, (string | undefined)[]>();
  const note = ({ name, text }: SourceDocument) => names.set(text, [...(names.get(text) ?? []), name]);
  present.forEach(note);
  return incoming.filter((document) => {
    const { name, text } = document;
    const twins = names.get(text);
    if (twins && (!name || twins.includes(name))) {
      messages.say(`twin ${name}`, `${name || twins[0]} is already here, so it was not added again.`);
      return false;
    }
    if (twins) messages.say(`twin ${name}`, `${name} has the same text as ${twins[0]}, which is already here.`);
    note(document);
    return true;
  });
}
