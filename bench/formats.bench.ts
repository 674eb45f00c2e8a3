// The built command against Tiled's own: each loads a TMX map and exports it as Tiled's JSON.
// Both are whole processes, measured by GNU time.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { deflateSync } from 'node:zlib'
import { readLevel, writeLevel } from '#core/formats/index'
import { scanWholeNumbers } from '#core/formats/text/whole-numbers'
import { Level } from '#core/level/level'
import { LIMITS } from '#core/limits'
import { Random } from '#core/random'
import { BUILT_COMMAND } from '../scripts/project'
import { figure, medianTime, percentile, report, reportRatio } from './measure'

const [SMALL, LARGE] = [1024, LIMITS.side.max]
const folder = mkdtempSync(join(tmpdir(), 'mazewright-bench-'))
const path = (name: string) => join(folder, name)

function randomLevel(side: number): Level {
  const level = Level.blank(side, side)
  const random = new Random(1)
  level.maze.cells.forEach((_, index, cells) => (cells[index] = Number(random.below(4) > 0)))
  return level
}

function writeMap(level: Level, encoding: 'csv' | 'zlib'): void {
  const { bytes, companions } = writeLevel(level, 'tmx')
  for (const { name, bytes } of companions) writeFileSync(path(name), bytes)
  const pack = (_: string, csv: string) => {
    const tiles = new Uint32Array(level.maze.cells.length)
    scanWholeNumbers(csv, tiles, 2 ** 32 - 1)
    return `<data encoding="base64" compression="zlib">${deflateSync(tiles).toString('base64')}<`
  }
  const packed = () =>
    Buffer.from(bytes)
      .toString()
      .replace(/<data[^>]*>([^<]*)</g, pack)
  writeFileSync(path('map.tmx'), encoding === 'csv' ? bytes : packed())
}

function measure(command: string[], rounds: number) {
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' }
  const runs = Array.from({ length: rounds }, () => {
    execFileSync('time', ['-f', '%e %U %S %M', '-o', path('time'), ...command], {
      env,
      stdio: 'ignore',
    })
    return readFileSync(path('time'), 'utf8').split(' ').map(Number)
  })
  const median = (pick: (run: number[]) => number) => percentile(runs.map(pick), 0.5)
  return {
    seconds: median(([elapsed]) => elapsed),
    cpuSeconds: median(([, user, system]) => user + system),
    megabytes: median(([, , , kilobytes]) => kilobytes / 1024),
  }
}

const convert = () =>
  measure([process.execPath, BUILT_COMMAND, 'convert', path('map.tmx'), path('ours.tmj')], 3)

const exportByTiled = () =>
  measure(['tiled', '--export-map', 'json', path('map.tmx'), path('tiled.tmj')], 1)

function compareWithTiled(encoding: 'csv' | 'zlib'): void {
  writeMap(randomLevel(SMALL), encoding)
  const small = convert()
  const smallTiled = exportByTiled()
  const level = randomLevel(LARGE)
  writeMap(level, encoding)
  const ours = convert()
  const tiled = exportByTiled()
  for (const result of ['ours.tmj', 'tiled.tmj']) {
    const { cells } = readLevel(readFileSync(path(result))).level.maze
    if (Buffer.compare(cells, level.maze.cells) !== 0) throw new Error(`${result} has other walls`)
  }

  const map = `${LARGE}×${LARGE} TMX (${encoding})`
  const both = (key: keyof typeof ours, unit: string) =>
    `${figure(ours[key])} ${unit} against ${figure(tiled[key])} ${unit}`
  const times = `${both('cpuSeconds', 's')} of CPU; elapsed, ${both('seconds', 's')}`
  const speed = tiled.cpuSeconds / ours.cpuSeconds
  reportRatio(`${map}, speed against Tiled`, speed, { atLeast: 10 }, times)
  const sizeOf = (name: string) => `${figure(statSync(path(name)).size / 2 ** 20)} MiB`
  report(`${map}, the files written`, `${sizeOf('ours.tmj')} against ${sizeOf('tiled.tmj')}`)
  reportRatio(
    `${map}, memory against Tiled`,
    ours.megabytes / tiled.megabytes,
    { atMost: 1 },
    both('megabytes', 'MiB'),
  )
  reportRatio(
    `${map}, time against ${SMALL}×${SMALL}`,
    ours.cpuSeconds / small.cpuSeconds,
    { atMost: (LARGE / SMALL) ** 2 },
    `${figure(ours.cpuSeconds)} s against ${figure(small.cpuSeconds)} s`,
  )
  report(
    `${SMALL}×${SMALL} TMX (${encoding}), speed against Tiled`,
    `${figure(smallTiled.cpuSeconds / small.cpuSeconds)}× (${figure(small.cpuSeconds)} s against ${figure(smallTiled.cpuSeconds)} s)`,
  )
}

async function measureLevelFile(): Promise<void> {
  const level = randomLevel(LARGE)
  const random = new Random(2)
  level.terrain.gold.forEach((_, index, gold) => (gold[index] = 1 + random.below(LIMITS.gold.max)))
  const { bytes } = writeLevel(level)
  const [save, open] = [
    await medianTime(() => writeLevel(level), 1),
    await medianTime(() => readLevel(bytes), 1),
  ]
  report(
    `${LARGE}×${LARGE} level file with gold on every cell (${figure(bytes.length / 2 ** 20)} MiB)`,
    `written in ${figure(save)} ms, read in ${figure(open)} ms`,
  )
}

try {
  if (spawnSync('time', ['-f', '%M', 'which', 'tiled']).status === 0) {
    compareWithTiled('csv')
    compareWithTiled('zlib')
  } else {
    report('Against Tiled', 'not measured; it needs Tiled and GNU time (apt install tiled time)')
    process.exitCode = 1
  }
  await measureLevelFile()
} finally {
  rmSync(folder, { recursive: true })
}
