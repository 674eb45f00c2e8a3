import { kindOf } from '../../mechanics/kinds'
import type { Play } from '../../mechanics/world'
import { ALIVE } from '../outcome'
import type { RunState } from '../state/run-state'
import { DOOR, EXIT, FIXTURE, GOLD, ITEM, MONSTER, TRAP } from '../state/tiles'

const meetingOf = (play: Play) => play.meet!
const [unlock, fight, take, leave] = (['doors', 'monsters', 'items', 'exits'] as const).map(
  (kind) => meetingOf(kindOf(kind).play),
)

export function collect(state: RunState, hero: number, cell: number): void {
  state.removals.remove(cell, GOLD)
  state.wallets[hero] += state.board.gold[cell]
  if (state.isGoldHeard) state.note('collect', hero)
}

export function fightOn(state: RunState, hero: number, cell: number): void {
  fight(state, state.board.pieces.monsters[state.monsters.on(cell)], hero, false)
}

export function meetFixture(state: RunState, hero: number, cell: number, stepped: boolean): void {
  const fixture = state.board.fixtureAt(cell)
  fixture.play.meet?.(state, fixture, hero, stepped)
}

/** Steps 3 to 8 of a turn, for a hero who has won any clash on its cell. */
export function meetAll(state: RunState, hero: number, stepped: boolean): void {
  const { board, fates } = state
  const cell = state.cells[hero]
  const tile = state.tiles[cell]
  if (tile & DOOR) unlock(state, board.fixtureAt(cell), hero, stepped)
  if (tile & GOLD) collect(state, hero, cell)
  if (tile & MONSTER) fightOn(state, hero, cell)
  if (tile & (TRAP | FIXTURE) && fates[hero] === ALIVE) meetFixture(state, hero, cell, stepped)
  if (!(tile & (ITEM | EXIT)) || fates[hero] !== ALIVE) return
  if (tile & ITEM) take(state, board.pieces.items[board.itemOn[cell]], hero, stepped)
  if (tile & EXIT) leave(state, board.pieces.exits[0], hero, stepped)
}
