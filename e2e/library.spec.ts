// The examples of docs/library.md, against the built library: in Node, and bundled for a browser.
import { execFileSync } from 'node:child_process'
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { build } from 'vite'
import { CHROMIUM_FLAGS, findChromium, meetNeeds, NEEDS } from '../scripts/setup/system-packages'
import { expect, test } from './support/app'
import { libraryExamples } from './support/library-examples'

test('the examples of the library print what they say, in Node and in a browser', async ({
  scratch,
}) => {
  const outDir = scratch('node_modules/mazewright/out/library')
  await build({
    configFile: 'config/vite.library.ts',
    logLevel: 'warn',
    build: { outDir, emptyOutDir: false },
  })
  copyFileSync('package.json', scratch('node_modules/mazewright/package.json'))

  const examples = libraryExamples()
  const printed = examples.flatMap((example) => example.printed)
  examples.forEach(({ code }, index) => writeFileSync(scratch(`${index}.mjs`), code))
  const imports = examples.map((_, index) => `await import('./${index}.mjs')\n`)
  writeFileSync(scratch('all.mjs'), imports.join(''))
  const env = { ...process.env, FORCE_COLOR: '0' }
  const output = execFileSync(process.execPath, [scratch('all.mjs')], { encoding: 'utf8', env })
  expect(output.trimEnd().split('\n')).toEqual(printed)

  // The bundle leaves out nothing, so it would not build if the library imported a part of Node.
  await build({
    configFile: false,
    root: scratch(),
    logLevel: 'warn',
    build: {
      target: 'es2022',
      minify: false,
      lib: { entry: 'all.mjs', formats: ['es'], fileName: () => 'all.js' },
      rolldownOptions: { output: { chunkFileNames: '[name].js' } },
    },
  })
  meetNeeds([NEEDS.chromium])
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS })
  try {
    const page = await browser.newPage()
    const [lines, workers] = [[], []]
    page.on('console', (message) => lines.push(message.text()))
    page.on('worker', (worker) => workers.push(worker))
    await page.route('**/*', (route) => {
      const name = new URL(route.request().url()).pathname.slice(1)
      if (!name)
        return route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' })
      return route.fulfill({
        contentType: 'text/javascript',
        body: readFileSync(scratch(`dist/${name}`)),
      })
    })
    // No server: the route above answers every request.
    await page.goto('http://localhost/')
    await page.evaluate("import('./all.js').then(() => {})")
    await expect.poll(() => lines).toEqual(printed)
    expect(workers).toHaveLength(2)
  } finally {
    await browser.close()
  }
})
