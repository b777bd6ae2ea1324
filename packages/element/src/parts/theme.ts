// Colours, type and controls that the element and the page share. `--gist-*` are a site's to set; `--_*` are ours.
import { css } from 'lit';

export const theme = css`
  :host, :root {
    --_paper: var(--gist-background, light-dark(#fffdf8, #191b1d));
    --_ink: var(--gist-color, light-dark(#1e2226, #ebe8e1));
    --_accent: var(--gist-accent, light-dark(#0b6259, #72d6c6));
    --_focus: var(--gist-highlight, light-dark(#ffd43b, #c99a12));
    --_radius: var(--gist-radius, 10px);
    --_serif: var(--gist-text-font, Charter, 'Iowan Old Style', Georgia, serif);
    --_soft: color-mix(in srgb, var(--_ink) 72%, var(--_paper));
    --_edge: color-mix(in srgb, var(--_ink) 32%, var(--_paper));
    --_line: color-mix(in srgb, var(--_ink) 14%, var(--_paper));
    --_well: color-mix(in srgb, var(--_ink) 5%, var(--_paper));
    --_wash: color-mix(in srgb, var(--_accent) 15%, var(--_paper));
    --_danger: light-dark(#a8290f, #ffa48c);
  }
  *, *::before, *::after { box-sizing: border-box; }
  [hidden] { display: none !important; }
  :focus-visible { outline: 2px solid var(--_accent); outline-offset: 2px; }
  button, input, select, textarea { font: inherit; color: inherit; accent-color: var(--_accent); }
  button { cursor: pointer; }
  :disabled { cursor: not-allowed; }
  ::placeholder { color: var(--_soft); }
  .button {
    display: inline-flex; align-items: center; justify-content: center; gap: 0.45em;
    min-height: 2.4em; padding: 0.3em 0.9em; font-weight: 550;
    border: 1px solid var(--_edge); border-radius: calc(var(--_radius) * 0.8); background: var(--_paper);
  }
  .button:hover { background: var(--_well); }
  .button.primary { color: var(--_paper); background: var(--_accent); border-color: transparent; }
  .button.primary:hover { background: color-mix(in srgb, var(--_accent) 85%, var(--_ink)); }
  .button.quiet { border-color: transparent; background: none; padding-inline: 0.6em; }
  .button.quiet:hover { background: var(--_line); }
  .button:disabled { opacity: 0.5; }
  .dismiss {
    display: inline-grid; place-items: center; flex: none; width: 1.75em; height: 1.75em; padding: 0;
    border: 0; border-radius: 50%; background: none;
  }
  .dismiss:hover { background: color-mix(in srgb, var(--_ink) 14%, transparent); }
  .icon { flex: none; width: 1.15em; height: 1.15em; fill: none; stroke: currentColor; stroke-width: 1.8;
    stroke-linecap: round; stroke-linejoin: round; }
  .field {
    width: 100%; min-height: 2.4em; padding: 0.45em 0.7em;
    border: 1px solid var(--_edge); border-radius: calc(var(--_radius) * 0.8); background: var(--_paper);
  }
  textarea.field { display: block; resize: vertical; }
  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5em; }
  .hint { margin: 0; color: var(--_soft); font-size: 0.9em; }
  .message {
    margin: 0; padding: 0.6em 0.85em; overflow-wrap: anywhere; font-size: 0.95em;
    border-radius: calc(var(--_radius) * 0.8); background: color-mix(in srgb, var(--_focus) 17%, var(--_paper));
  }
  .message.error { color: var(--_danger); background: color-mix(in srgb, var(--_danger) 10%, var(--_paper)); }
  .messages { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.4em; }
  .messages > .button { justify-self: end; }
  .dismissable { position: relative; }
  .dismissable .message { padding-inline-end: 2.6em; }
  .dismissable .dismiss { position: absolute; inset-block-start: 0.35em; inset-inline-end: 0.35em; }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
`;
