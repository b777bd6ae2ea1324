// The parts from which both <gist-lens> and the page are built. They are templates, so they register no elements.
import { focusStyles } from './focus-chips.ts';
import { progressStyles } from './progress.ts';
import { summaryStyles } from './summary.ts';
import { theme } from './theme.ts';

export { messageOf } from '@gistlens/base/errors';
export * from './citations.ts';
export { hasPack } from './download.ts';
export { dropTarget, FileIntake, filePicker } from './files.ts';
export { focusChips } from './focus-chips.ts';
export { keepFocusAtHome } from './focus-home.ts';
export { withoutEcho } from './gestures.ts';
export { icon } from './icons.ts';
export { Job } from './job.ts';
export { listStyles, listView } from './lists.ts';
export { type Marks, marksByDocument, shadeOf } from './marks.ts';
export { Messages } from './messages.ts';
export { formatBytes, Pace, progressView, type Status, statusReporter } from './progress.ts';
export { isFollowUp, isQuestion } from './questions.ts';
export { Reader, readerStyles } from './reader.ts';
export { afterSide, sectionsOf } from './sections.ts';
export { succeeding } from './succession.ts';
export { type Citation, draftView, errorView, isList, nearestOf, noticeView, summaryView } from './summary.ts';
export { withoutTwins } from './twins.ts';

/** The reader and the lists have styles of their own, since the element fetches those two only when they are shown. */
export const partStyles = [theme, focusStyles, progressStyles, summaryStyles];
