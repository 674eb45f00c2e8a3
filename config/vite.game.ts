import { fileURLToPath } from 'node:url'
import { build, type Plugin, type Rolldown } from 'vite'
import { QUIET } from './vite.shared.ts'

const ID = 'virtual:game-runtime'
const AS_ABOVE = '[As above.]'
const fromRoot = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url))

/** Libraries under one license share its terms, which then stand once. Each keeps its copyright. */
function withoutRepeats(licenses: string): string {
  const seen = new Set<string>()
  const kept = licenses.split(/\n\s*\n/).map((paragraph) => {
    const words = paragraph.trim().replace(/\s+/g, ' ')
    if (seen.has(words) && !/^copyright/i.test(words)) return AS_ABOVE
    seen.add(words)
    return words
  })
  return kept.filter((each, at) => each !== AS_ABOVE || kept[at - 1] !== AS_ABOVE).join('\n\n')
}

async function buildGame() {
  const result = await build({
    configFile: false,
    root: fromRoot('.'),
    publicDir: false,
    logLevel: 'warn',
    resolve: { alias: { './policies': fromRoot('src-game/policies.ts') } },
    build: {
      write: false,
      // Phones too: Safari has had all that the game uses since 16.4.
      target: ['chrome100', 'firefox112', 'safari16.4'],
      license: { fileName: 'licenses.md' },
      rolldownOptions: QUIET,
      lib: {
        entry: fromRoot('src-game/main.ts'),
        formats: ['iife'],
        name: 'game',
        cssFileName: 'game',
      },
    },
  })
  const [{ output }] = result as Rolldown.RolldownOutput[]
  const [{ code, moduleIds }] = output
  const asset = (name: string) =>
    String((output.find(({ fileName }) => fileName === name) as Rolldown.OutputAsset).source)
  const script = `/*\nMade with Mazewright, under the MIT license.\n\n${withoutRepeats(asset('licenses.md')).replaceAll('*/', '')}*/\n${code}`
  if (/<\/script|<!--/i.test(script)) throw new Error('the game cannot stand in a script element')
  if (moduleIds.some((id) => /node_modules.@?vue/.test(id))) throw new Error('the game imports Vue')
  if (moduleIds.some((id) => /behaviors.policies/.test(id)))
    throw new Error('the game holds the behaviors')
  return { runtime: { script, style: asset('game.css') }, moduleIds }
}

/** Builds src-game into the editor and the command line as text, which they put into a page. */
export const gameRuntime = (): Plugin => ({
  name: 'game-runtime',
  resolveId: (id) => (id === ID ? `\0${ID}` : null),
  async load(id) {
    if (id !== `\0${ID}`) return null
    const { runtime, moduleIds } = await buildGame()
    for (const file of moduleIds) if (!file.startsWith('\0')) this.addWatchFile(file)
    return `export default ${JSON.stringify(runtime)}`
  },
})
