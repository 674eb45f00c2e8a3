import type { AnyThing } from '../level/things'
import type { Position } from '../maze/cell'
import { sideOf, WAIT, type Move } from '../maze/move'
import { fightCost } from '../mechanics/fight'
import type { BoardPiece } from './state/piece'
import type { RunState } from './state/run-state'
import { NOWHERE } from './state/steps'
import { EXIT, FIXTURES, ITEM, MONSTER } from './state/tiles'

/** The health that something would take. Infinity for a monster that the hero cannot hurt. */
export interface Cost {
  readonly least: number
  readonly most: number
  readonly kills: 'no' | 'maybe' | 'yes'
}

/** What a step would do, before the monsters move. */
export interface StepPreview {
  /** A slide and a portal are walks. */
  readonly does: 'nothing' | 'walk' | 'push' | 'use'
  /** Where the hero would be. */
  readonly end: Position
  /** What it would push, pull, read, buy from, go through, unlock, fight, be hurt by, take or leave by. */
  readonly meets: readonly AnyThing[]
  readonly cost: Cost
  /** If it does nothing: the door, gate, pit, shop or portal that turns the hero away. */
  readonly obstacle: AnyThing | null
}

/** Of meeting all these things, for a hero as it is now. */
export function costOf(state: RunState, hero: number, things: readonly AnyThing[]): Cost {
  const fighter = { attack: state.attack[hero], defense: state.defense[hero] }
  let [least, most] = [0, 0]
  for (const thing of things) {
    if (thing.kind !== 'monsters' && thing.kind !== 'traps') continue
    least += thing.kind === 'traps' ? thing.damage : fightCost(thing, fighter, thing.damage)
    most += thing.kind === 'traps' ? thing.damage : fightCost(thing, fighter)
  }
  const spare = state.health[hero] - state.board.leastHealth
  return { least, most, kills: least > spare ? 'yes' : most > spare ? 'maybe' : 'no' }
}

function piecesMetOn(state: RunState, cell: number): BoardPiece[] {
  const { board, tiles, monsters } = state
  const fixture = tiles[cell] & FIXTURES ? board.fixtureAt(cell) : null
  return [
    ...(tiles[cell] & MONSTER ? [board.pieces.monsters[monsters.on(cell)]] : []),
    ...(fixture && (fixture.play.meet || fixture.play.isOn) ? [fixture] : []),
    ...(tiles[cell] & ITEM ? [board.pieces.items[board.itemOn[cell]]] : []),
    ...(tiles[cell] & EXIT ? board.pieces.exits.filter((exit) => exit.cell === cell) : []),
  ]
}

export function previewStep(state: RunState, hero: number, from: number, move: Move): StepPreview {
  const { board, steps, blocks } = state
  const isTaken = sideOf(move) !== WAIT && steps.plan(hero, from, sideOf(move))
  const { end, used, portal, blockEnd } = steps
  const does = !isTaken ? 'nothing' : used ? 'use' : blockEnd === NOWHERE ? 'walk' : 'push'
  const pieces = !isTaken ? [] : used ? [used] : piecesMetOn(state, end)
  if (does === 'push') pieces.unshift(board.pieces.blocks[blocks.on[end]])
  if (does === 'walk' && portal !== NOWHERE) pieces.unshift(board.fixtureAt(portal))
  const meets = pieces.map(({ thing }) => thing)
  const cost = costOf(state, hero, meets)
  const isRefused = !isTaken && sideOf(move) !== WAIT
  const obstacle = (isRefused && steps.obstacle(hero, from, sideOf(move))?.thing) || null
  return { does, end: board.maze.positionOf(isTaken ? end : from), meets, cost, obstacle }
}
