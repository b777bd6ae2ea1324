// What a caller may say about text recognition.

export interface RecognitionOptions {
  /** The part of the work that is done, from 0 to 1. */
  onProgress?: (done: number) => void;
}
