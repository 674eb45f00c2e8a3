// A service worker that answers for the server once that has stopped.

/** TypeScript cannot have the types of a page and of a service worker at once. */
interface Scope {
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> }
  skipWaiting(): Promise<void>
  oninstall(): void
  onmessage(event: MessageEvent & { waitUntil(work: Promise<unknown>): void }): void
  onfetch(event: { request: Request; respondWith(response: Promise<Response>): void }): void
}

const scope = self as unknown as Scope
const openCache = () => caches.open('mazewright')

/** These are named after their content, so a kept one is never stale. */
const isAsset = (url: string) => new URL(url, location.href).pathname.startsWith('/assets/')

async function keepParts(): Promise<void> {
  await scope.clients.claim()
  const cache = await openCache()
  const list = await fetch('/parts.json').catch(() => null)
  if (!list && (await cache.match('/'))) return
  const parts: string[] = await list!.json()
  const kept = (await cache.keys()).map(({ url }) => new URL(url).pathname)
  await cache.addAll(parts.filter((part) => !isAsset(part) || !kept.includes(part)))
  // Another page may still be running an earlier build.
  if ((await scope.clients.matchAll()).length > 1) return
  await Promise.all(kept.filter((part) => !parts.includes(part)).map((part) => cache.delete(part)))
}

async function answer(request: Request): Promise<Response> {
  const kept = await (await openCache()).match(request, { ignoreSearch: true })
  if (kept && isAsset(request.url)) return kept
  // By its address: WebKit would hold a request for a worker's script to this worker's own policy.
  return fetch(request.url).catch(() => kept ?? Response.error())
}

scope.oninstall = () => void scope.skipWaiting()
scope.onfetch = (event) => event.respondWith(answer(event.request))
scope.onmessage = (event) => {
  const reply = (worked: boolean) => () => event.ports[0].postMessage(worked)
  event.waitUntil(keepParts().then(reply(true), reply(false)))
}

export {}
