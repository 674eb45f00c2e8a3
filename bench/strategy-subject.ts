// What is timed of a strategy. This file is built in the release's tree too.
import { readLevel } from '#core/formats/index'
import { runBatchAs } from '#core/players/play-as'
import { BatchRunner } from '#core/simulation/batch/runner'
import { choosersMaker } from '#core/strategies/minds'

const workers = [new BatchRunner(choosersMaker())]

/** Gives a row for each run. */
export async function playBatch(file: Uint8Array, code: string, runs: number): Promise<string[]> {
  let csv = ''
  const player = { kind: 'strategy', name: 'bot.js', code, fog: false } as const
  const onCsv = (text: string) => void (csv += text)
  await runBatchAs(readLevel(file).level, player, { runs, seed: 1, workers, onCsv })
  return csv.trim().split('\n').slice(1)
}
