// Brings saved work from version 2 up to date. It had no thread and no jobs, and its tables held summaries where a
// question now gets a short answer.
import { isQuestion } from '@gistlens/element/parts';
import { isDefaultMethod } from './plan.ts';
import type { Cell, Made, Settings, Work } from './work.ts';

type Version2 = Omit<Work, 'thread' | 'settings'> & Made & { settings: Omit<Settings, 'job' | 'older' | 'newer'> };

export function fromVersion2(saved: Version2): Work & Made {
  const { settings, cells } = saved;
  // With that job chosen, the table on show is still the one that was saved.
  const isAnswered = settings.view === 'table' && settings.foci.some(isQuestion);
  const answered = (cell: Cell): Cell =>
    isDefaultMethod(cell.options) ? { ...cell, options: { ...cell.options, job: 'answer' } } : cell;
  return {
    ...saved,
    settings: { ...settings, job: isAnswered ? 'answer' : 'auto', older: 0, newer: 0 },
    thread: [],
    cells: isAnswered ? cells.map(answered) : cells,
  };
}
