import type { Page } from '@playwright/test'

/** The app must be started with this for `heapBytes` to be exact. */
export const PRECISE_MEMORY = '--enable-precise-memory-info'

/** What the page's objects and typed arrays hold after a collection. */
export async function heapBytes(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page)
  await session.send('HeapProfiler.collectGarbage')
  await session.detach()
  return page.evaluate('performance.memory.usedJSHeapSize')
}
