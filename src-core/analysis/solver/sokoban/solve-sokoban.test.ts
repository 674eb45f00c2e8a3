import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { atOnce } from '../../../work'
import { Budget } from '../../budget'
import { TwoWaySearch } from './two-way-search'
import { BlockBoard } from './block-board'
import { SpotMap, type Sokoban } from './spot-map'
import { BlockGoal } from './block-goal'
import { findShortage } from './reasons'
import { scriptOfPushes } from './script'
import { solveSokoban } from './solve-sokoban'
import { plainFewestMoves, wins } from './testing/plain-search'
import { pulledRoom, room } from './testing/rooms'

function solve(level: Sokoban, work = Infinity, onWin: (win: string) => void = () => {}) {
  const budget = new Budget({ work })
  return budget.attempt(() => atOnce(solveSokoban(level, budget, onWin)))
}

/** Rooms that could be won, until a wall, a spare block or a moved hero was added. */
const smallRooms = fc
  .record({
    seed: fc.nat(),
    width: fc.integer({ min: 3, max: 6 }),
    height: fc.integer({ min: 3, max: 4 }),
    walls: fc.constantFrom(0, 0.1, 0.25),
    blocks: fc.integer({ min: 1, max: 4 }),
    change: fc.constantFrom('none', 'wall', 'hero', 'block', 'plate', 'moved block'),
    place: fc.nat(),
  })
  .map(({ seed, change, place, ...plan }): Sokoban => {
    const level = pulledRoom(seed, { ...plan, walks: 8 })
    const { open, hero, blocks, plates } = level
    const cell = place % open.length
    if (change === 'plate') return { ...level, plates: plates.slice(1) }
    if (!open[cell] || [hero, ...blocks].includes(cell)) return level
    if (change === 'hero') return { ...level, hero: cell }
    if (change === 'block') return { ...level, blocks: [...blocks, cell] }
    if (change === 'moved block') return { ...level, blocks: [...blocks.slice(1), cell] }
    if (change === 'wall' && !plates.includes(cell)) open[cell] = 0
    return level
  })

/** The search for any win alone, which rooms this small would never get to. */
function anyWin(level: Sokoban): string | null {
  const budget = new Budget()
  const floor = new SpotMap(level, budget)
  if (findShortage(level, floor)) return null
  const goal = new BlockGoal(new BlockBoard(floor, budget), 'push')
  if (goal.fewestPushes() < 0) return null
  const trail = new TwoWaySearch(goal).advance(Infinity)
  return trail ? scriptOfPushes(goal.board, trail) : null
}

describe('the Sokoban search', () => {
  it('agrees with a plain breadth-first search', () => {
    const agrees = fc.property(smallRooms, (level) => {
      const fewest = plainFewestMoves(level)
      const { script = null, isShortest = false, reason } = solve(level)
      expect(script?.length ?? null).toBe(fewest)
      expect([isShortest, !reason]).toEqual(Array(2).fill(fewest !== null))
      for (const found of [script, anyWin(level)]) {
        expect(found === null ? null : wins(level, found)).toBe(fewest === null ? null : true)
      }
    })
    fc.assert(agrees, { numRuns: 400 })
  })

  it('gives ever shorter wins where it cannot prove the fewest moves', () => {
    const level = pulledRoom(3, { width: 12, height: 12, walls: 0.15, blocks: 8, walks: 150 })
    const heard: string[] = []
    expect(solve(level, 8e6, (win) => heard.push(win))).toBeUndefined()
    expect(heard.every((script) => wins(level, script))).toBe(true)
    expect(heard.at(-1)!.length).toBeLessThan(heard[0].length)
    expect(atOnce(solveSokoban(level, new Budget())).script).toBe(heard[0])
  })

  it('claims nothing that it had no time for', () => {
    const level = pulledRoom(2, { width: 6, height: 5, walls: 0.1, blocks: 3, walks: 10 })
    const fewest = plainFewestMoves(level)
    expect(solve(level, 0)).toBeUndefined()
    for (let work = 1; work < 1e6; work *= 2) {
      const answer = solve(level, work)
      if (answer) expect([answer.isShortest, answer.script.length]).toEqual([true, fewest])
    }
  })

  it('wins a room of more cells than 16 bits can number, with too many blocks to pair', () => {
    const rows = Array.from({ length: 300 }, (_, y) => (y < 100 ? '*' : ' ').padEnd(300))
    rows[299] = '@ $  .'.padStart(300)
    expect(solve(room(...rows))).toMatchObject({ script: 'dddd', isShortest: true })
  })

  it.each([
    [['@$..'], 'the level has 2 heavy plates and only 1 block'],
    [['@$ #.'], 'the plate at (4, 0) is walled off from the hero'],
    [['@ .#$'], 'the block at (4, 0) is walled off from the hero'],
    [['@. $'], 'the block at (3, 0) can never be pushed onto a plate'],
    [['@$$..', '     '], 'the block at (1, 0) is among blocks that are stuck off the plates'],
    [['.@$  '], 'no order of pushes brings a block onto every plate'],
  ])('says why %j cannot be won', (rows, message) => {
    const level = room(...rows)
    expect(solve(level).reason?.message).toBe(message)
  })

  it('lets a spare block be lost', () => {
    expect(solve(room('$@$.')).script).toBe('d')
  })
})
