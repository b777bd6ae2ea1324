// The parts from which both <gist-lens> and the page are built. They are templates, so they register no elements.
import { focusStyles } from './focus-chips.ts';
import { progressStyles } from './progress.ts';
import { readerStyles } from './reader.ts';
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
export { type Marks, marksByDocument, shadeOf } from './marks.ts';
export { Messages } from './messages.ts';
export { formatBytes, Pace, progressView, type Status, statusReporter } from './progress.ts';
export { Reader } from './reader.ts';
export { succeeding } from './succession.ts';
export { type Citation, draftView, errorView, nearestOf, noticeView, summaryView } from './summary.ts';
export { withoutTwins } from './twins.ts';

export const partStyles = [theme, focusStyles, progressStyles, readerStyles, summaryStyles];
