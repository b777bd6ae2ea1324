// Which of the page's files every visitor is sent for offline use, and which are fetched when first needed and then kept.

/** Their readers are sent to everyone. */
export const EVERYDAY_FORMATS = ['pdf', 'docx', 'html', 'markdown', 'subtitles', 'plain'];

/** Stands in the service worker's list of files as the revision of one that is not sent. */
export const ON_DEMAND = 'on-demand';
