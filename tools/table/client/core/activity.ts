const running = new Set<Promise<unknown>>();

/** Marks work that a test should wait for: never work that may itself be waiting for the user. */
export function track<T>(work: Promise<T>): Promise<T> {
  const tracked = work.finally(() => running.delete(tracked));
  running.add(tracked);
  return tracked;
}

export function isBusy(): boolean {
  return running.size > 0;
}

/** Runs jobs one at a time, in order. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  add<T>(job: () => T | Promise<T>): Promise<T> {
    const result = this.#last.then(job);
    this.#last = result.catch(() => undefined);
    return track(result);
  }
}
