/** What `work` gives, or null as soon as `signal` aborts: a worker in a long turn hears of that late. */
export function unlessAborted<Result>(
  work: Promise<Result>,
  signal?: AbortSignal,
): Promise<Result | null> {
  return new Promise((resolve, reject) => {
    const giveUp = () => resolve(null)
    signal?.addEventListener('abort', giveUp)
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', giveUp))
  })
}
