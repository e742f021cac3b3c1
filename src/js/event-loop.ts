/** Lets input and painting happen. Unlike a timer, it is not slowed in a background tab. */
export function yieldToEventLoop(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener("message", () => resolve(port1.close()));
    port1.start();
    port2.postMessage(0);
  });
}

const MILLISECONDS_BETWEEN_YIELDS = 20;

/**
 * Returns what a long loop awaits at each turn, so that Stop, Ctrl-C and timers are heard. That
 * tells whether it yielded, and throws once the signal has aborted.
 */
export function breather(signal?: AbortSignal): () => Promise<boolean> {
  let lastYield = performance.now();
  return async () => {
    const isDue = performance.now() - lastYield > MILLISECONDS_BETWEEN_YIELDS;
    if (isDue) {
      await yieldToEventLoop();
      lastYield = performance.now();
    }
    signal?.throwIfAborted();
    return isDue;
  };
}

/** The promise, unless the signal aborts first. */
export function unlessAborted<Value>(
  promise: Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}
