// What an instruction model is told. The task and its examples are the shared prefix, which is prefilled once; the
// passages are channels; and the reader's question comes after them, so that a new one reuses both.
import type { Message } from '@gistlens/models';
import type { Teaching } from '../learning/formats.ts';
import type { Chat } from '../method.ts';

/** To answer from several passages, to shorten one that was written, or to report one that was spoken. */
export type Task = 'answer' | 'shorten' | 'report';

type Example = Teaching['shown'][number] & { task: Task };

const RULE = 'You report what passages say, briefly and in their own words. Never add, explain or conclude anything.';

/** Two tasks have one prefix, so that the channels of the answer serve the sentences after it. */
const WRITTEN: Example[] = [
  {
    task: 'answer',
    passages: [
      'Ticket prices at the zoo were last raised in 2019.',
      'In what many saw as a gesture to families, the zoo decided in April that children under six may enter free if they come with an adult.',
    ],
    foci: ['Do kids have to pay?'],
    summary: 'Children under six may enter the zoo free if they come with an adult.',
  },
  {
    task: 'shorten',
    passages: [
      'After a long and at times bitter debate, the council, which has 40 members, voted on Monday to close Mill Road to cars, a step that had been expected for some time, the mayor said.',
    ],
    foci: [],
    summary: 'The council voted on Monday to close Mill Road to cars, the mayor said.',
  },
];

const SPOKEN: Example[] = [
  {
    task: 'report',
    passages: [
      "Site Manager: So I mean, I think we should, you know, basically move the gate to the to the north side, because the vans can't can't really turn, and it might cost like two thousand.",
    ],
    foci: ['gate'],
    summary:
      "Site Manager said that they should move the gate to the north side because the vans can't turn, and that it might cost two thousand.",
  },
];

/** With the prompt's own, the words by which the model would speak of its task and not of the documents. */
const OF_THE_TASK = 'text question answer context summary story sentence';

export const PASSAGE_END = '\n\n';

function requestOf(task: Task, foci: readonly string[]): string {
  const asked = foci.join(', ');
  if (task === 'shorten') return 'Shorten this to its main point.';
  if (task === 'answer') return `Answer in one sentence: ${asked}`;
  return asked ? `Report what this says on: ${asked}` : 'Report the main point.';
}

/** The reader's own examples take the place of ours. `told` has the words that must not get from here into the answer. */
export function promptFor(chat: Chat, task: Task, foci: readonly string[], teaching?: Teaching) {
  const taught = teaching?.shown.map((example): Example => ({ ...example, task: 'report' })) ?? [];
  const examples = taught.length > 0 ? taught : task === 'report' ? SPOKEN : WRITTEN;
  const messages = examples.flatMap((example): Message[] => [
    { role: 'user', content: [...example.passages, requestOf(example.task, example.foci)].join(PASSAGE_END) },
    { role: 'assistant', content: example.summary },
  ]);
  const all: Message[] = [{ role: 'system', content: RULE }, ...messages, { role: 'user', content: '' }];
  const told = [OF_THE_TASK, RULE, ...examples.flatMap(({ passages }) => passages)].join(' ');
  return { ...chat.prompt(all, requestOf(taught.length > 0 ? 'report' : task, foci)), told };
}
