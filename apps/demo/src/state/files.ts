// Takes in the visitor's files. Their text is added at once, and their scans and pictures are read afterwards, one file
// at a time, so that nothing else waits for them.
import { FileIntake, type Messages } from '@gistlens/element/parts';
import { readFile } from './read-file.ts';
import type { Sources } from './sources.ts';

export class Files {
  readonly intake: FileIntake;

  constructor(sources: Sources, messages: Messages, render: () => void) {
    this.intake = new FileIntake(readFile, messages, (read) => (read.length ? sources.add(read) : render()));
  }

  get isBusy(): boolean {
    return Boolean(this.intake.status);
  }
}
