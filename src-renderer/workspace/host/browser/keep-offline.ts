import workerUrl from './offline.worker.ts?worker&url'

function keepParts(worker: ServiceWorker): Promise<boolean> {
  const { port1, port2 } = new MessageChannel()
  worker.postMessage('keep', [port2])
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)))
}

async function activeWorker(): Promise<ServiceWorker> {
  const registration = await navigator.serviceWorker.register(workerUrl, { scope: '/' })
  const worker = registration.installing ?? registration.waiting ?? registration.active!
  while (worker.state !== 'activated') {
    if (worker.state === 'redundant') throw new Error('the service worker was not installed')
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }))
  }
  return worker
}

/**
 * Has the browser keep every part of the editor, since workers and samples are only fetched when
 * they are needed, and by then the server may have stopped. `isKept` says whether that worked.
 * Await it before opening anything, so that no earlier build's service worker answers for this one.
 */
export async function keepOffline(): Promise<{ isKept: Promise<boolean> | boolean }> {
  try {
    return { isKept: keepParts(await activeWorker()) }
  } catch {
    // With the server gone it cannot register, but then it is the one that served this page.
    return { isKept: Boolean(navigator.serviceWorker?.controller) }
  }
}
