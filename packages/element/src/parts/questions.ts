// Tells a question from a topic, by its form alone, so that it holds in any language and needs no worker.

/** It has a question mark, or more than three words. */
export const isQuestion = (focus: string): boolean => /[?？؟]|(\s+\S+){3}/.test(focus);

/** Topics join each other in one summary. A question follows what was asked before, and so does anything after one. */
export const isFollowUp = (held: readonly string[], focus: string): boolean =>
  held.length > 0 && [...held, focus].some(isQuestion);
