// What a view may ask of the page around it, and of the other views.
import type { ReactiveControllerHost } from 'lit';
import type { ModelChoice } from '../state/model.ts';
import type { Workspace } from '../state/workspace.ts';
import type { Pane } from './panes.ts';

export interface Shell extends ReactiveControllerHost, Pick<ParentNode, 'querySelector' | 'querySelectorAll'> {
  readonly workspace: Workspace;
  readonly modelDialog: { open(): void };
  readonly modelOffer: {
    load(choice: ModelChoice): void;
    unfinished(): unknown;
    checker(): unknown;
    render(): unknown;
  };
  readonly question: { before(text: string, yes: string, act: () => unknown): (event: MouseEvent) => void };
  readonly sourcesPane: { addDraft(): boolean; setDraftAside(): void };
  readonly teachDialog: { readonly isOpen: boolean; open(index?: number): unknown };
  /** On a narrow screen this hides the other pane, so the keyboard's place moves to `landing`. */
  showPane(pane: Pane, landing?: string): void;
  /** Moves the keyboard's place once the page has caught up, for when the control that had it is going away. */
  moveFocus(selector: string, otherwise?: string): Promise<void>;
}
