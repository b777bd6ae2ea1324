// Safari before 27 has no `for await` over a ReadableStream (MDN's compatibility data, `ReadableStream.values`), and
// that loop is how the Summarizer API's streams are read. Only our own streams are given it.

function iterate<T>(this: ReadableStream<T>, { preventCancel = false } = {}): AsyncIterableIterator<T> {
  const reader = this.getReader();
  let isOpen = true;
  const close = () => {
    isOpen = false;
    reader.releaseLock();
  };
  return {
    async next() {
      if (!isOpen) return { done: true, value: undefined };
      const result = await reader.read().catch((error) => {
        close();
        throw error;
      });
      if (!result.done) return result;
      close();
      return { done: true, value: undefined };
    },
    async return(value) {
      const cancelled = isOpen && !preventCancel && reader.cancel(value);
      close();
      await cancelled;
      return { done: true, value };
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

export function iterable<T>(stream: ReadableStream<T>): ReadableStream<T> {
  const method = { value: iterate, writable: true, configurable: true };
  if (!stream[Symbol.asyncIterator])
    Object.defineProperties(stream, { values: method, [Symbol.asyncIterator]: method });
  return stream;
}
