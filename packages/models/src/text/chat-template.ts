// Runs a checkpoint's chat template. It sees only stand-ins for the messages' contents, so a content can neither steer
// the template nor be mistaken for its markup.
import { GistlensError, messageOf } from '@gistlens/base/errors';
import { Template } from '@huggingface/jinja';
import type { ChatFile } from '../checkpoint/chat-files.ts';
import type { Message } from '../text-model.ts';

/** The template's own text, or the index of the message whose content goes there. */
export type Layout = (string | number)[];

const standIn = (index: number) => `\u{f0000}${index}\u{f0001}`;
const STAND_INS = /\u{f0000}(\d+)\u{f0001}/u;

/** Gives the function that lays a conversation out, ready for the answer. */
export function chatTemplate(
  { template, bos, eos }: ChatFile,
  label: string,
): (messages: readonly Message[]) => Layout {
  if (!template) {
    const advice = 'Choose the version of it that follows instructions, often called Instruct.';
    throw new GistlensError('model-unsupported', `${label} has no chat template. ${advice}`);
  }
  let parsed: Template | undefined;

  function render(messages: Message[], contents: number): Layout {
    parsed ??= new Template(template as string);
    const settings = { add_generation_prompt: true, enable_thinking: false, bos_token: bos, eos_token: eos };
    const parts = parsed.render({ messages, ...settings }).split(STAND_INS);
    const layout = parts.map((part, i) => (i % 2 ? Number(part) : part));
    const placed = layout.filter((part) => typeof part === 'number');
    if (new Set(placed).size !== contents || placed.some((index) => index >= contents))
      throw new Error('it leaves a message out');
    return layout;
  }

  return (messages) => {
    const given = messages.map(({ role }, index) => ({ role, content: standIn(index) }));
    const [first, second, ...rest] = given;
    const attempts = [given];
    // Where a template refuses or drops the system's message, that opens the user's.
    if (first?.role === 'system' && second?.role === 'user')
      attempts.push([{ role: 'user', content: `${first.content}\n\n${second.content}` }, ...rest]);
    let reason = '';
    for (const attempt of attempts) {
      try {
        return render(attempt, messages.length);
      } catch (error) {
        reason = messageOf(error).slice(0, 200);
      }
    }
    throw new GistlensError('model-unsupported', `The chat template of ${label} cannot be used: ${reason}.`);
  };
}
