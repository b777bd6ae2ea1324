// What crosses the worker's boundary. Comlink carries neither error codes nor abort signals, so they travel as data.
import type { ErrorCode } from '@gistlens/base/errors';
import type { Service, WorkEvent } from '../session/service.ts';

export type Method = Exclude<keyof Service, 'dispose'>;
export type Argument<M extends Method> = Parameters<Service[M]>[0];
export type Result<M extends Method> = Awaited<ReturnType<Service[M]>>;
export type Reply = { value: unknown } | { code: ErrorCode; message: string };

/** Posted on the same channel as Comlink's replies, so that a call's events all come before its result. */
export interface EventMessage {
  event: WorkEvent;
}

export interface WorkerApi {
  /** Takes a Web Lock of this name for as long as the worker lives: nothing else tells a page that one has ended. */
  hold(lock: string): Promise<void>;
  call(method: Method, argument: unknown): Promise<Reply>;
  abort(): void;
  dispose(): Promise<void>;
}
