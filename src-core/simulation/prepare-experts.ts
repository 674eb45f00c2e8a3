import { InputError } from '../input-error'
import type { Level } from '../level/level'
import { valuesOf } from '../level/thing'
import { fieldsOf, THING_KINDS } from '../mechanics/kinds'
import type { Work } from '../work'
import { expertTables } from './behaviors/expert'
import { Engine } from './engine/engine'
import { ALIVE } from './outcome'
import { BestMoves } from './search/best-moves'
import type { Board } from './state/board'

/** Of the last level, by hero. Its batches share them, whatever their runs and noise. */
let last: { board: Board; key: string; outcomes: (BestMoves | InputError)[] } | undefined

const keyOf = (level: Level): string =>
  JSON.stringify([
    level.width,
    level.rules,
    level.signals,
    THING_KINDS.map((kind) => {
      const keys = ['x', 'y', ...fieldsOf(kind).flatMap(([key]) => (key === 'noise' ? [] : key))]
      return level.things(kind).map((thing) => keys.map((key) => valuesOf(thing)[key]))
    }),
  ])

const areSame = (a: Uint8Array | Uint32Array, b: Uint8Array | Uint32Array): boolean =>
  a.length === b.length && a.every((value, at) => value === b[at])

/** The places in the level's list of the experts that play by themselves. */
export const expertsIn = ({ heroes }: Level, steered?: number): number[] =>
  heroes.flatMap(({ behavior }, hero) => (behavior === 'expert' && hero !== steered ? hero : []))

/** The memory that it took to prepare a board's experts. */
export const expertBytesOf = (board: Board): number =>
  expertTables.get(board)?.reduce((sum, { bytes }) => sum + bytes, 0) ?? 0

/**
 * Works out with pauses what these experts would otherwise work out in their first turn.
 * @throws InputError if the level is too large for them.
 */
export function* prepareExperts(level: Level, board: Board, experts = expertsIn(level)): Work {
  if (experts.length === 0 || expertTables.has(board)) return
  const key = keyOf(level)
  if (
    last?.key !== key ||
    !areSame(last.board.maze.cells, board.maze.cells) ||
    !areSame(last.board.gold, board.gold)
  )
    last = { board, key, outcomes: [] }
  const { outcomes } = last
  const engine = new Engine(board)
  engine.start(0)
  const tables: BestMoves[] = []
  for (const hero of experts) {
    if (engine.end !== null || engine.state.fates[hero] !== ALIVE) continue
    try {
      outcomes[hero] ??= yield* BestMoves.from(engine.state, hero)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      outcomes[hero] = error
    }
    const outcome = outcomes[hero]
    if (outcome instanceof InputError) throw outcome
    tables[hero] = outcome
  }
  expertTables.set(board, tables)
}
