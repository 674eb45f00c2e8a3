import { mkdirSync, writeFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { readPage } from './pages'
import { scratchFolder } from './testing/scratch-folder'

function site() {
  const at = scratchFolder()
  for (const folder of ['pages', 'pages-private']) mkdirSync(at(folder))
  for (const file of ['pages/index.html', 'pages-private/a.js', 'a.js']) writeFileSync(at(file), '')
  return at('pages')
}

describe('readPage', () => {
  it('serves the editor under a policy that allows nothing from elsewhere', async () => {
    const { status, headers } = await readPage(site(), '/')
    expect(status).toBe(200)
    expect(headers['Content-Security-Policy']).toContain("default-src 'none'")
    expect(headers['Content-Security-Policy']).not.toContain('unsafe')
  })

  it.each(['/../a.js', '/%2e%2e%2fa.js', '/../pages-private/a.js', '/%', '/a%00.js'])(
    'does not leave its folder for %s',
    async (path) => expect((await readPage(site(), path)).status).toBe(404),
  )
})
