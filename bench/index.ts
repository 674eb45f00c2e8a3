// Runs every `*.bench.ts` beside this file, or those whose name holds one of the arguments.
// Each gets a process of its own, so that none inherits another's heap or compiled code.
import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'
import { fileURLToPath } from 'node:url'

const folder = new URL('.', import.meta.url)
const filters = process.argv.slice(2)
const benchmarks = readdirSync(folder)
  .filter((file) => file.endsWith('.bench.ts'))
  .filter((file) => filters.length === 0 || filters.some((filter) => file.includes(filter)))

if (benchmarks.length === 0) throw new Error(`no benchmark is named like ${filters.join(' or ')}`)

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`)
for (const file of benchmarks) {
  console.log(`\n# ${file.replace('.bench.ts', '')}`)
  const args = ['--import', 'tsx', fileURLToPath(new URL(file, folder))]
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1
}
