import { availableParallelism } from 'node:os'
import { TransformStream } from 'node:stream/web'
import type { Command } from 'commander'
import { InputError } from '#core/input-error'
import { formatCount, LIMITS } from '#core/limits'
import type { BatchReport } from '#core/simulation/batch/report'
import type { BatchOptions } from '#core/simulation/batch/run-batch'
import { jsonOption, wholeNumber } from '../arguments'
import { summaryLines } from '../batch-summary'
import { runBatchOnThreads } from '../batch-threads'
import { addLevelOptions, LEVEL_HELP } from '../input'
import { writeOutput } from '../output'
import { loadLevelToRun, seedOption, turnsOption, type RunOptions } from '../run-options'
import { printJson, printLines } from '../terminal'

interface Options extends RunOptions {
  runs: number
  workers?: number
  csv?: string
}

const WORKERS = { min: 1, max: 256 }
/** Each worker holds a copy of the level, so a machine with many cores does not get one for each. */
const MOST_DEFAULT_WORKERS = 8
const ERASE_LINE = '\r\x1b[K'

export function register(program: Command): void {
  addLevelOptions(program.command('batch'))
    .description('play a level many times, and give the odds')
    .argument('<level>', LEVEL_HELP)
    .requiredOption('--runs <runs>', 'how many runs', wholeNumber(LIMITS.runs))
    .addOption(seedOption("the first run's seed; each next run adds one"))
    .addOption(turnsOption())
    .option(
      '--workers <count>',
      'how many threads (default: one a core, up to 8)',
      wholeNumber(WORKERS),
    )
    .option('--csv <file>', 'write a row for each run and hero; with -, in place of the odds')
    .addOption(jsonOption())
    .action(batch)
}

async function batch(path: string, options: Options): Promise<void> {
  const { runs, seed, csv, json } = options
  if (csv === '-' && json) throw new InputError('--json and --csv - cannot share standard output')
  const level = await loadLevelToRun(path, options)
  const workers = options.workers ?? Math.min(availableParallelism(), MOST_DEFAULT_WORKERS)
  const showsProgress = process.stderr.isTTY && csv !== '-'
  const onProgress = ({ runs: done }: BatchReport): void => {
    process.stderr.write(`${ERASE_LINE}${formatCount(done)} of ${formatCount(runs)} runs`)
  }
  const play: Play = (onCsv) =>
    runBatchOnThreads(level, Math.min(workers, runs), {
      runs,
      seed,
      onCsv,
      onProgress: showsProgress ? onProgress : undefined,
    }).finally(() => showsProgress && process.stderr.write(ERASE_LINE))

  const report = await (csv === undefined ? play() : playToFile(play, csv))
  if (json) printJson({ ...report, cells: undefined })
  else if (csv !== '-') await printLines(summaryLines(report))
}

type Play = (onCsv?: BatchOptions['onCsv']) => Promise<BatchReport>

/** If either the batch or the file fails, so does the other. */
async function playToFile(play: Play, path: string): Promise<BatchReport> {
  const { readable, writable } = new TransformStream<string, string>()
  const rows = writable.getWriter()
  let played!: Promise<BatchReport>
  // The batch starts only once the file is open, so that a bad path is told at once.
  async function* content(): AsyncGenerator<string> {
    played = play((text) => rows.write(text))
    played.then(() => rows.close()).catch((error) => rows.abort(error))
    yield* readable
  }
  await writeOutput(path, content())
  return played
}
