import { replaceUnprintable } from '../../text/escape'
import type { Engine } from '../engine/engine'
import { FATES } from '../outcome'
import type { Deeds } from './deeds'
import type { Estimate } from './estimates'

export const CSV_HEADER =
  'run,seed,turns,end,hero,name,fate,x,y,health,gold,kills,items,gold_found\n'

/** A name as a field that a spreadsheet shows as text, and that keeps a row on one line. */
export function csvName(name: string): string {
  const text = replaceUnprintable(name, ' ').replace(/^(?=\s*[=+\-@＝＋－＠])/, "'")
  return /[",;']|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

/** The titles of the three columns of each estimate. */
export const estimateTitles = (names: readonly string[]): string[] =>
  names.flatMap((name) => [name, `${name}_low`, `${name}_high`])

export const estimateFields = <Name extends string>(
  names: readonly Name[],
  figures: Readonly<Record<Name, Estimate | null>>,
) => names.flatMap((name) => [figures[name]?.mean, figures[name]?.low, figures[name]?.high])

/** A row for each hero of the run that `engine` has just finished. */
export function csvRows(
  engine: Engine,
  deeds: Deeds,
  run: number,
  names: readonly string[],
): string {
  const { state, board, seed, end } = engine
  const shared = `${run},${seed},${state.turn},${end}`
  let rows = ''
  names.forEach((name, hero) => {
    const { x, y } = board.maze.positionOf(state.cells[hero])
    const outcome = `${FATES[state.fates[hero]]},${x},${y},${state.health[hero]},${state.goldOf(hero)}`
    const done = `${deeds.kills[hero]},${deeds.items[hero]},${deeds.goldFoundBy(hero)}`
    rows += `${shared},${hero + 1},${name},${outcome},${done}\n`
  })
  return rows
}
