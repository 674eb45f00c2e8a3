import { join } from 'node:path'
import { app, protocol, session, type WebContents } from 'electron'
import { readPage } from '#node/pages'

const SCHEME = 'mazewright'
const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

export const EDITOR_URL = new URL(devServer ?? `${SCHEME}://editor/`).href

/** Must run before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true } },
  ])
  app.on('web-contents-created', (_event, contents) => confine(contents))
}

function confine(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  contents.on('will-attach-webview', (event) => event.preventDefault())
  contents.on('will-navigate', (event, url) => {
    // The editor may reload itself.
    if (url !== EDITOR_URL) event.preventDefault()
  })
}

function isLocal(url: string): boolean {
  if (devServer && new URL(url).host === new URL(devServer).host) return true
  return [EDITOR_URL, 'data:', 'blob:', 'devtools:'].some((start) => url.startsWith(start))
}

/** The editor's own pages, and nothing else: no network, permissions or downloads. */
export function lockDownSession(): void {
  const pages = join(app.getAppPath(), 'out', 'renderer')
  protocol.handle(SCHEME, async ({ url }) => {
    const { body, ...response } = await readPage(pages, new URL(url).pathname)
    return new Response(body, response)
  })
  const { defaultSession } = session
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !isLocal(url) }))
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  defaultSession.setPermissionCheckHandler(() => false)
  defaultSession.on('will-download', (event) => event.preventDefault())
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerLanguages([])
  defaultSession.setSpellCheckerEnabled(false)
}
