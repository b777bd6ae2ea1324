// How <gist-lens> lays out its parts. It takes its font and its colour scheme from the page around it.
import { css } from 'lit';

export const elementStyles = css`
  :host {
    display: block; box-sizing: border-box; padding: 1em; line-height: 1.4; color: var(--_ink); background: var(--_paper);
    border: 1px solid var(--_line); border-radius: calc(var(--_radius) * 1.4);
  }
  :host([hidden]) { display: none; }
  .stack, .paste-box { position: relative; display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.75em; }
  .paste-box { gap: 0.5em; }
  .dropping textarea { border: 1px dashed var(--_accent); background: var(--_wash); }
  .chip.file { background: var(--_well); font-weight: normal; }
  .ask { align-items: start; }
  .ask .focus-box { flex: 99 1 18em; }
  .ask .button { flex: 1 1 auto; min-height: 2.8em; }
  .summary { font-size: 1.1em; }
  .turn { padding-bottom: 0.75em; border-bottom: 1px solid var(--_line); overflow-wrap: anywhere; }
  .turn > h3 { margin: 0; font-size: 1em; }
`;
