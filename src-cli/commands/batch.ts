import { TransformStream } from 'node:stream/web'
import type { Command } from 'commander'
import { InputError } from '#core/input-error'
import { formatCount, LIMITS } from '#core/limits'
import { levelAs, runBatchAs } from '#core/players/play-as'
import { runWithout, suspectsOf, USUALLY_TRIED } from '#core/players/without'
import { heatMaps } from '#core/simulation/batch/heat-maps'
import type { BatchReport } from '#core/simulation/batch/report'
import type { BatchOptions } from '#core/simulation/batch/run-batch'
import { jsonOption, wholeNumber } from '../arguments'
import { summaryLines, withoutLines, type Tried } from '../batch-summary'
import { secondsOption, threadsFor, withBatchThreads, workersOption } from '../batch-threads'
import { addHeatOptions, checkHeatOptions, saveHeatMap, type HeatOptions } from '../heat-map'
import { addLevelOptions, LEVEL_HELP } from '../input'
import { checkCsv, writeCsv } from '../output'
import { loadLevelAs, oneAsOption } from '../players'
import { progressLine, progressOption } from '../progress'
import { seedOption, turnsOption, type RunOptions } from '../run-options'
import { addStrategyOptions } from '../strategies/load'
import { printJson, printLines } from '../terminal'

interface Options extends RunOptions, HeatOptions {
  runs: number
  workers: number
  seconds?: number
  as?: string
  why?: boolean
  whyCount?: number
  csv?: string
  progress?: boolean
}

export function register(program: Command): void {
  const command = addStrategyOptions(addLevelOptions(program.command('batch')))
    .description('play a level many times, and give the odds')
    .argument('<level>', LEVEL_HELP)
    .requiredOption('--runs <runs>', 'how many runs', wholeNumber(LIMITS.runs))
    .addOption(seedOption())
    .addOption(oneAsOption())
    .addOption(turnsOption())
    .addOption(workersOption())
    .addOption(secondsOption())
    .addOption(progressOption())
    .option('--why', `give the odds without each of the ${USUALLY_TRIED} worst monsters and traps`)
    .option('--why-count <count>', 'likewise, for this many', wholeNumber(LIMITS.positiveAmount))
    .option('--csv <file>', 'write a row for each run and hero; with -, in place of the odds')
  addHeatOptions(command).addOption(jsonOption()).action(batch)
}

async function batch(path: string, options: Options): Promise<void> {
  const {
    runs,
    seed,
    csv,
    json,
    heatMap,
    cells,
    whyCount = options.why ? USUALLY_TRIED : 0,
  } = options
  await checkCsv(options, [path, options.as ?? '-'])
  await checkHeatOptions(options, path)
  const countCells = cells || heatMap !== undefined
  if (csv === '-' && whyCount > 0) {
    throw new InputError('--why and --csv - cannot share standard output')
  }
  const { level, player } = await loadLevelAs(path, options)
  const progress = progressLine(options.progress)
  const telling = (stage: string): BatchOptions['onProgress'] =>
    options.progress || (process.stderr.isTTY && csv !== '-')
      ? (report) =>
          progress.show(`${stage}${formatCount(report.runs)} of ${formatCount(runs)} runs`)
      : undefined

  const tried: Tried[] = []
  const threads = threadsFor([player], Math.min(options.workers, runs))
  const report = await withBatchThreads(
    threads,
    async (workers) => {
      const asked = { runs, seed, workers, keepsOutcomes: whyCount > 0, onProgress: telling('') }
      const play: Play = async (onCsv) =>
        (await runBatchAs(level, player, { ...asked, countCells, onCsv }))!
      const whole = await (csv === undefined ? play() : playToFile(play, csv))
      const suspects = whyCount > 0 ? suspectsOf(level, whole, whyCount) : []
      for (const suspect of suspects) {
        const onProgress = telling(`without ${tried.length + 1} of ${suspects.length}: `)
        const without = await runWithout(level, player, suspect, whole, { workers, onProgress })
        tried.push({ ...suspect, without: without! })
      }
      return whole
    },
    options.seconds,
  ).finally(progress.clear)

  const why = whyCount > 0 ? tried : undefined
  const played = player ? levelAs(level, player) : level
  const legend = heatMap && (await saveHeatMap(played, report, heatMap, options.heatOf))
  if (json) {
    const maps = cells ? heatMaps(level, report) : undefined
    return printJson({ ...report, cells: undefined, outcomes: undefined, heatMaps: maps, why })
  }
  if (csv === '-') return
  await printLines(summaryLines(report, options.as))
  if (legend) await printLines([legend])
  if (why) await printLines(withoutLines(report, why, level.monsters.length + level.traps.length))
}

type Play = (onCsv?: BatchOptions['onCsv']) => Promise<BatchReport>

/** If either the batch or the file fails, so does the other. */
async function playToFile(play: Play, path: string): Promise<BatchReport> {
  const { readable, writable } = new TransformStream<string, string>()
  const rows = writable.getWriter()
  const played = play((text) => rows.write(text))
  played.then(() => rows.close()).catch((error) => rows.abort(error))
  await writeCsv(path, readable)
  return played
}
