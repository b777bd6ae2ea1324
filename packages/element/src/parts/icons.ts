// Line icons on a 20 by 20 grid. They decorate: the control around one carries the name.
import { html } from 'lit';

const PATHS = {
  close: 'M6 6l8 8M14 6l-8 8',
  lens: 'M14.5 9a5.5 5.5 0 1 1-11 0 5.5 5.5 0 0 1 11 0zM13 13l4 4',
  file: 'M11 2.5H5v15h10.5V7zM11 2.5V7h4.5',
  text: 'M4 5h12M4 10h12M4 15h7',
  copy: 'M7 7h10v10H7zM13 4V3H3v10h1',
  save: 'M10 3v10M6 9l4 4 4-4M4 17h12',
  undo: 'M7 4L3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H9',
  redo: 'M13 4l4 4-4 4M17 8H8a4.5 4.5 0 0 0 0 9h3',
  swap: 'M3 7h14M14 4l3 3-3 3M17 13H3M6 10l-3 3 3 3',
  lock: 'M4.5 9h11v8h-11zM7 9V6a3 3 0 0 1 6 0v3',
};

export const icon = (name: keyof typeof PATHS) =>
  html`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
