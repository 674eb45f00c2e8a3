import workerUrl from './offline.worker.ts?worker&url'

/**
 * Has the browser keep every part of the editor, since workers and samples are only fetched when
 * they are needed, and by then the server may have stopped. Gives whether that worked.
 */
export async function keepOffline(): Promise<boolean> {
  try {
    const registration = await navigator.serviceWorker.register(workerUrl, { scope: '/' })
    const worker = registration.installing ?? registration.waiting ?? registration.active!
    while (worker.state !== 'activated') {
      if (worker.state === 'redundant') return false
      await new Promise((resolve) =>
        worker.addEventListener('statechange', resolve, { once: true }),
      )
    }
    const { port1, port2 } = new MessageChannel()
    worker.postMessage('keep', [port2])
    return await new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)))
  } catch {
    // With the server gone it cannot register, but then it is the one that served this page.
    return Boolean(navigator.serviceWorker?.controller)
  }
}
