import type { Bridge } from '#core/host/bridge'
import type { Host } from '#core/host/host'
import { createBrowserHost } from './browser/browser-host'
import { createDesktopHost } from './desktop-host'

const { mazewrightBridge } = globalThis as { mazewrightBridge?: Bridge }

export const host: Host = mazewrightBridge
  ? createDesktopHost(mazewrightBridge)
  : createBrowserHost()
