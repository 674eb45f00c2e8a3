import { barredWithout, distancesWithout, type Bounds } from '../../../simulation/search/bounds'
import { LoneRun } from '../../../simulation/search/lone-run'
import { TOO_FAR } from '../../../simulation/search/relaxed-ways'
import type { Board } from '../../../simulation/state/board'
import type { RunState } from '../../../simulation/state/run-state'
import type { Wire } from '../../../simulation/state/wiring'
import { counted } from '../../../wording'
import { atOnce } from '../../../work'
import type { Budget } from '../../budget'
import { at, thingAt } from '../../phrases'
import { reason, type Reason } from '../reason'
import { BestFirst } from './best-first'
import { explainByDoors, explainByStandIn } from './by-stand-in'
import type { EngineSearch } from './engine-search'
import { AnyWin } from './goals'
import { Guide } from './guide'
import { withMoves } from './open-search'

const KINDEST = { rolls: 'best', steps: 'every' } as const
const WORK_A_TRY = 3_000_000

/** Why a level cannot be won, as far as the engine can tell. It is known that it cannot. */
export function explainByEngine(search: EngineSearch): Reason {
  const { board, bounds, budget, midPlay } = search
  const { state: from, hero = 0 } = midPlay ?? {}
  const options = { walks: 'any', luck: KINDEST, from, hero } as const
  const { name } = board.heroes[hero]

  function byBounds(): Reason | null {
    if (!LoneRun.fits(board, options)) return null
    const run = new LoneRun(board, options)
    run.begin()
    const start = board.maze.positionOf(run.state.cells[hero])
    if (bounds.toExit?.[run.state.cells[hero]] === TOO_FAR) {
      return reason('walls', `no way leads from ${name} ${at(start)} to an exit`, start)
    }
    return lackOfBlocks(bounds, run.state, hero)
  }

  /** Tries every play, and looks at what none brought about. */
  function byEveryPlay(): Reason | null {
    const everOn = new Set<number>()
    const slayers = new Set<number>()
    const plays = withMoves(board, options, budget, function* (moves, memory) {
      const { state } = moves.run
      board.wiring.wires.forEach(({ on }, wire) => state.read(on) && everOn.add(wire))
      state.observers.push({
        onEvent(type, _, index) {
          if (type === 'signal') everOn.add(index)
          if (type === 'slain' || type === 'outmatched' || type === 'fatal-trap')
            slayers.add(state.slayers[hero])
        },
      })
      const start = state.cells[hero]
      const goal = Object.assign(new AnyWin(moves.run, new Guide(board, bounds, budget)), {
        rank: () => 0,
      })
      return (yield* new BestFirst(moves, goal).run(memory)) ? start : undefined
    })
    const start = atOnce(plays)
    if (start === undefined) return null
    const neverOn = board.wiring.wires.filter((_, wire) => !everOn.has(wire))
    const [slayer] = [...slayers].map(
      (index) => board.monsters[index] ?? board.traps[index - board.monsters.length],
    )
    const shut = shutOut(board, neverOn, start, budget)
    if (shut || !slayer) return shut
    const others = slayers.size > 1 ? ` or ${counted(slayers.size - 1, 'other')}` : ''
    return reason(
      'damage',
      `every way that ${name} can take comes to nothing, or to death by ${thingAt(slayer)}${others}`,
      slayer,
    )
  }

  const deed = board.exits.length > 0 ? 'leads to an exit' : 'clears the level'
  return (
    budget.attempt(() => explainByStandIn(search), 4 * WORK_A_TRY) ??
    byBounds() ??
    budget.attempt(() => explainByDoors(search), WORK_A_TRY) ??
    budget.attempt(byEveryPlay, WORK_A_TRY) ??
    reason('locks', `no order of moves ${deed}`)
  )
}

function lackOfBlocks(bounds: Bounds, state: RunState, hero: number): Reason | null {
  const demand = bounds.demands.find(
    (each) => bounds.applies(each, state, hero) && bounds.pushesFor(each, state) >= TOO_FAR,
  )
  if (!demand) return null
  const { plates, toAny } = demand
  const blocks = state.blocks.cells.filter((cell) => cell >= 0)
  if (blocks.length < plates.length) {
    const message = `${counted(plates.length, 'heavy plate')} must be pressed at once, with ${counted(blocks.length, 'block')}`
    return reason('locks', message, plates[0].thing)
  }
  const plate = plates.find((each) => bounds.pushesTo(each, state) >= TOO_FAR)
  if (plate)
    return reason('locks', `no block can be pushed onto ${thingAt(plate.thing)}`, plate.thing)
  const stuck = state.board.maze.positionOf(blocks.find((cell) => toAny[cell] === TOO_FAR)!)
  return reason('locks', `the block ${at(stuck)} can never be pushed onto a plate`, stuck)
}

/** Names a gate or an exit that hangs on one of the signals that never come on. */
function shutOut(
  board: Board,
  neverOn: readonly Wire[],
  start: number,
  budget: Budget,
): Reason | null {
  const bars = (wires: readonly Wire[]): boolean => {
    budget.spend(2 * board.tiles.length + wires.length * board.wiring.listeners.length)
    return (
      distancesWithout(
        board,
        wires.flatMap((wire) => barredWithout(board, wire)),
      )[start] === TOO_FAR
    )
  }
  if (board.exits.length === 0 || !bars(neverOn)) return null
  const wire =
    neverOn.find((each) => bars([each])) ??
    neverOn.find((each) => barredWithout(board, each).length > 0)
  if (!wire) return null
  const [{ thing }] = barredWithout(board, wire)
  const why = wire.senders.length === 0 ? 'nothing sends its signal' : 'no play turns its signal on'
  return reason(
    'locks',
    `${thingAt(thing)} never ${thing.kind === 'exits' ? 'comes' : 'opens'}, as ${why}`,
    thing,
  )
}
