import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { readPage } from '../pages'

const LOOPBACK = '127.0.0.1'
/** A browser keeps settings by port, so the same one is used whenever it is free. */
const USUAL_PORT = 5780

/** Serves the built editor in `appFolder` to this machine only. */
export async function serveEditor(appFolder: string): Promise<{ url: string; server: Server }> {
  const pages = join(appFolder, 'out', 'renderer')
  const server = createServer(async (request, response) => {
    const { status, headers, body } = await readPage(pages, request.url!.split('?')[0])
    response.writeHead(status, headers).end(body)
  })
  const listen = (port: number) => once(server.listen(port, LOOPBACK), 'listening')
  await listen(USUAL_PORT).catch(() => listen(0))
  return { url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`, server }
}
