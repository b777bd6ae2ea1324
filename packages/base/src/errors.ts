// The one error class of gistlens. Programs branch on `code`, which never changes; people read `message`.

export type ErrorCode =
  // What the caller passed
  | 'input-empty'
  | 'input-invalid'
  | 'input-too-large'
  | 'option-invalid'
  // Files to summarize
  | 'file-unreadable'
  | 'file-unsupported'
  | 'file-empty'
  | 'file-damaged'
  | 'file-encrypted'
  | 'file-scanned'
  | 'file-too-large'
  // Models
  | 'model-unknown'
  | 'model-unsupported'
  | 'model-required'
  | 'checkpoint-invalid'
  | 'checkpoint-unsafe'
  | 'checksum-mismatch'
  | 'download-failed'
  | 'format-unsupported'
  | 'storage-failed'
  // Adapters
  | 'adapter-invalid'
  | 'adapter-mismatch'
  // Running
  | 'backend-unavailable'
  | 'backend-failed'
  | 'device-lost'
  | 'out-of-memory'
  | 'worker-failed'
  | 'disposed'
  | 'internal';

export class GistlensError extends Error {
  override readonly name = 'GistlensError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const withCode = (error: unknown): GistlensError =>
  error instanceof GistlensError ? error : new GistlensError('internal', messageOf(error), { cause: error });
