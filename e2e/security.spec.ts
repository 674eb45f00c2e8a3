import { once } from 'node:events'
import { existsSync, symlinkSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { expect, test } from './support/app'
import { textOf, writeLevelFile } from './support/level-files'

test('the page is sandboxed, isolated, and has no permissions', async ({ app }) => {
  const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  )
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  })
  const seen = await app.page.evaluate(async () => {
    const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' })
    document.body.append(script)
    const permission = await Notification.requestPermission()
    return [typeof require, typeof process, crossOriginIsolated, 'ran' in window, permission]
  })
  expect(seen).toEqual(['undefined', 'undefined', true, false, 'denied'])
  expect(app.errors.splice(0)).toEqual([expect.stringContaining('Content Security Policy')])
})

test('nothing reaches the network, and the window stays on the editor', async ({ app }) => {
  const requests = []
  const server = createServer((request, response) =>
    response.end(String(requests.push(request.url))),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${server.address().port}/`
  try {
    const outcome = await app.electron.evaluate(async ({ BrowserWindow, net }, url) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      const run = (code) => webContents.executeJavaScript(code, true)
      const fromPage = await run(`fetch('${url}').then(() => 'sent', () => 'refused')`)
      const fromSession = await net.fetch(url).then(
        () => 'sent',
        () => 'refused',
      )
      const opened = await run(`window.open('${url}') !== null`)
      const navigating = new Promise((resolve) => webContents.once('will-navigate', resolve))
      await run(`location.href = '${url}'`)
      return [fromPage, fromSession, opened, (await navigating).defaultPrevented]
    }, url)
    expect(outcome).toEqual(['refused', 'refused', false, true])
    expect(requests).toEqual([])
    for (const error of app.errors.splice(0)) expect(error).toContain('Content Security Policy')
  } finally {
    server.close()
  }
})

test('the page reaches only files that the user chose', async ({ launch, scratch }) => {
  const diary = scratch('diary.json')
  writeFileSync(diary, '{ "private": true }')
  writeFileSync(scratch('diary.png'), 'tilewidth')
  symlinkSync(diary, scratch('mazewright.json'))
  const app = await launch({ files: [writeLevelFile(scratch('a.mazewright'))] })
  const call = (name, ...args) =>
    app.page.evaluate(
      ([name, args]) => {
        const withBytes = args.map((arg) => (arg === 'BYTES' ? new Uint8Array(1) : arg))
        return mazewrightBridge.call(name, withBytes)
      },
      [name, args],
    )
  await expect.poll(async () => (await call('recentFiles')).value).toHaveLength(1)
  const [{ id }] = (await call('recentFiles')).value

  const attempts = [
    ['readFile', diary],
    ['readFile', '00000000-0000-4000-8000-000000000000'],
    ['writeFile', diary, 'BYTES'],
    ['writeFile', id, 'not bytes'],
    ['readLinkedFile', id, 'diary.json'],
    ['readLinkedFile', id, diary],
    ['readLinkedFile', id, 'diary.png'],
    ['linkedLevel', id, 'diary.json'],
    ['projectFile', id],
    ['writeCompanion', id, 'diary.json', 'BYTES'],
    ['writeCompanion', id, 'folder/../tiles.png', 'BYTES'],
    ['writeJournal', '../../escaped', 'replace'],
    ['saveSession', [{ key: 'a', file: diary, details: '' }]],
    ['constructor'],
  ]
  for (const attempt of attempts) {
    expect(await call(...attempt), JSON.stringify(attempt)).toHaveProperty('error')
  }
  const madeUpDrops = await app.page.evaluate(async (path) => {
    const madeUp = [{ path }, Object.defineProperty(new File([], 'a'), 'path', { value: path })]
    const drop = async (file) => mazewrightBridge.adoptDroppedFile(file)
    const replies = await Promise.allSettled(madeUp.map(drop))
    return replies.map((reply) => reply.value?.value ?? 'refused')
  }, diary)
  expect(madeUpDrops).toEqual(['refused', 'refused'])
  expect(textOf(diary)).toBe('{ "private": true }')
  expect(existsSync(scratch('escaped.journal'))).toBe(false)
})
