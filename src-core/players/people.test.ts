import { expect, test } from 'vitest'
import { readLevel, writeLevel } from '../formats/index'
import { writeCode } from '../playtest/play-code'
import { stampOf } from '../playtest/stamp'
import { Simulation } from '../simulation/simulation'
import { sketch } from '../simulation/testing/levels'
import { Play } from '../simulation/timeline/play'
import { describePeople, describePlay, peopleOf, playsOf, withCodes } from './people'
import { replayAs, runBatchAs } from './play-as'

const codeOf = (level, player, ...plays) =>
  writeCode({
    player,
    plays: plays.map(([moves, seed = 0], at) => ({
      level: stampOf(level),
      serial: at + 1,
      seed,
      moves,
    })),
  })

// People are held to no turn limit, and play alone.
const level = sketch(['9@..>@'], { heroes: [{ health: 5 }], rules: { maxTurns: 1 } })
level.players = withCodes([], [codeOf(level, 1, ['a'], ['ddd']), codeOf(level, 2, ['dd'])])
const people = peopleOf(level)
const BATCH = { runs: 1000, seed: 7, countCells: true }

test('people are a batch of their plays, with a heat map, deaths and replays', async () => {
  const report = await runBatchAs(level, people, BATCH)
  expect(report.runs).toBe(3)
  expect([...report.cells.visits].map(Boolean)).toEqual([true, true, true, true, true, false])
  expect(report.deaths).toMatchObject([{ x: 0, y: 0, seed: 0 }])
  const replay = await replayAs(level, people, 1)
  expect(new Simulation(replay.level, replay.seed).run().heroes).toMatchObject([
    { fate: 'escaped' },
  ])
  expect(playsOf(level, people).plays.map((play) => describePlay(level, play))).toEqual([
    'killed by Ogre9 on turn 1',
    'won in 3 turns, with 5 health',
    'stopped at (3, 0) after 2 turns',
  ])
})

test('a play comes out as it did in the game, rolls and wandering monsters and all', async () => {
  const monsters = [2, 4].map((x) => ({ x, y: 0, damage: 1, maxDamage: 9, movement: 'wander' }))
  const hall = sketch(['@....>', '......'], { monsters })
  const games = [...Array(30).keys()].map((seed) => {
    const play = new Play(hall, seed, 0)
    for (const move of 'dw.dddd') play.move(move)
    return play
  })
  const [player] = withCodes(
    [],
    [codeOf(hall, 1, ...games.map(({ script }, seed) => [script, seed]))],
  )
  for (const [run, game] of games.entries()) {
    const replay = await replayAs(hall, player, run)
    expect(new Simulation(replay.level, replay.seed).run().heroes).toEqual(game.now.result().heroes)
  }
  const { deaths } = await runBatchAs(hall, player, BATCH)
  const slain = games.filter(({ now }) => now.hero(0).fate === 'slain').length
  expect(slain).toBeGreaterThan(0)
  expect(deaths.reduce((sum, { count }) => sum + count, 0)).toBe(slain)
})

test('they are saved with the level, and an edit makes their plays those of another version', async () => {
  const opened = readLevel(writeLevel(level, 'level').bytes).level
  expect(describePeople(opened, peopleOf(opened))).toBe('3 plays by 2 people')
  opened.maze.cells[3] = 0
  expect(describePeople(opened, peopleOf(opened))).toBe(
    'No plays of the level as it is; left out: 3 of another version of this level',
  )
  expect(await runBatchAs(opened, peopleOf(opened), BATCH)).toBeNull()
})

test('a win after an undo outlasts the longer play that it replaced, in either order', () => {
  const level = sketch(['@.>', '...'])
  const codes = ['swswswswsw', 'dd'].map((moves) =>
    writeCode({ player: 1, plays: [{ level: stampOf(level), serial: 1, seed: 0, moves }] }),
  )
  for (const pasted of [codes, codes.toReversed()]) {
    expect(playsOf(level, { kind: 'people', codes: pasted }).plays).toMatchObject([{ moves: 'dd' }])
  }
})
