import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { installedElectron, sandboxFlags } from '#node/launch/find-electron'
import { PROJECT_FOLDER } from '../../scripts/project'
import { expect, test } from '../support/app'
import { clickCell } from '../support/editor'
import { collectErrors, editorIsReady } from '../support/launch'
import { tabNames } from '../support/controls'
import { savedRows, writeLevelFile } from '../support/level-files'

const FUSE_SENTINEL = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX'

/** In Electron's order, after the wire's version and length. */
function fusesOf(program: string) {
  const bytes = readFileSync(program)
  const wire = bytes.subarray(bytes.indexOf(FUSE_SENTINEL) + FUSE_SENTINEL.length + 2)
  const [runAsNode, , nodeOptions, inspect, asarIntegrity, onlyAsar] = wire.toString('latin1', 0, 6)
  return { runAsNode, nodeOptions, inspect, asarIntegrity, onlyAsar }
}

test('the packaged app opens a sample, saves and runs', async ({ scratch }) => {
  const runtime = installedElectron(PROJECT_FOLDER) ? '--dir' : '--test-runtime'
  execFileSync('npm', ['run', 'package', '--', runtime, `--output=${scratch('package')}`])
  const program = scratch('package', 'linux-unpacked', 'mazewright')
  expect(Object.values(fusesOf(program))).toEqual(['0', '0', '0', '1', '1'])

  // With its fuses set the app takes no debugger, so only its page can be driven.
  const path = writeLevelFile(scratch('a.mazewright'))
  const flags = [`--user-data-dir=${scratch('data')}`, '--remote-debugging-port=0']
  const app = spawn(program, [...sandboxFlags(), ...flags, path], { detached: true })
  try {
    let output = ''
    app.stderr.on('data', (text) => (output += text))
    await expect.poll(() => output).toMatch(/ws:\/\/\S+\n/)
    const browser = await chromium.connectOverCDP(/ws:\S+/.exec(output)[0], { noDefaults: true })
    await expect.poll(() => browser.contexts()[0].pages()).toHaveLength(1)
    const [page] = browser.contexts()[0].pages()
    const errors = collectErrors(page)
    await editorIsReady(page)

    await clickCell(page, [0, 0])
    await page.keyboard.press('Control+s')
    await expect.poll(() => savedRows(path)).toEqual(['011', '111', '111'])
    await page.keyboard.press('Control+w')
    await page.getByRole('button', { name: 'Terrain Example' }).click()
    await expect(tabNames(page)).toHaveText([/Terrain/])
    await page.keyboard.press('F5')
    await expect(page.getByText(/Hero1 .*\d gold/).first()).toBeVisible()
    expect(errors).toEqual([])
  } finally {
    process.kill(-app.pid, 'SIGKILL')
    await once(app, 'exit')
  }
})
