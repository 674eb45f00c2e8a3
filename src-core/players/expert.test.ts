import { expect, onTestFinished, test, vi } from 'vitest'
import { InputError } from '../input-error'
import { parsePlayer } from '../level/player'
import { BestMoves } from '../simulation/search/best-moves'
import { StateGraph } from '../simulation/search/state-graph'
import { sketch } from '../simulation/testing/levels'
import { comparePlayers } from './compare'
import { runBatchAs } from './play-as'

const room = (rows = ['@...$', '...1.', '####.', '>....']) =>
  sketch(rows, {
    blocks: [{ x: 1, y: 0 }],
    plates: [{ x: 3, y: 0, heavy: true, sends: 'a' }],
    gates: [{ x: 4, y: 2, when: '!a' }],
  })
function watchTables() {
  const made = vi.spyOn(BestMoves, 'from')
  onTestFinished(() => made.mockRestore())
  return made
}
const play = (level, player) => runBatchAs(level, parsePlayer(player), { runs: 300, seed: 1 })

test('batches of one level share the table, and play as with one of their own', async () => {
  const made = watchTables()
  const first = await play(room(), 'expert:0.3')
  expect((await play(room(), 'expert')).headline.mean).toBe(1)
  expect(await play(room(), 'expert:0.3')).toEqual(first)
  expect(made).toHaveBeenCalledTimes(1)

  const walled = await play(room(['@...$', '...1#', '####.', '>....']), 'expert')
  expect(walled.headline.mean).toBe(0)
  expect(made).toHaveBeenCalledTimes(2)
})

test('a level whose states multiply is refused long before they are counted', async () => {
  const explore = vi.spyOn(StateGraph.prototype, 'explore')
  onTestFinished(() => explore.mockRestore())
  const hoard = sketch(['@$$$$$', ...Array(5).fill('$$$$$$')])
  await expect(play(hoard, 'expert')).rejects.toThrow('too large for the expert')
  expect(explore.mock.contexts[0].size).toBeLessThan(200_000)
})

test('a level that is too large fails the expert alone, and is tried only once', async () => {
  const made = watchTables().mockImplementation(() => {
    throw new InputError('too large')
  })
  const players = ['expert', 'runner', 'expert:0.1'].map(parsePlayer)
  const results = await comparePlayers(sketch(['@.>']), players, { runs: 5, seed: 1 })
  expect(results.map(({ failure }) => failure)).toEqual(['too large', undefined, 'too large'])
  expect(made).toHaveBeenCalledTimes(1)
})
