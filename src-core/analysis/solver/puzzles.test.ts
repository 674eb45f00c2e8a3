import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { readLevel } from '../../formats/index'
import { featuresOf } from '../../level/features'
import { prepareLevel } from '../../publish/prepare'
import { Random } from '../../random'
import { Simulation } from '../../simulation/simulation'
import { sketch } from '../../simulation/testing/levels'
import { Play } from '../../simulation/timeline/play'
import { atOnce } from '../../work'
import { Budget } from '../budget'
import { checkLevel, reviewLevel } from '../check'
import { advise } from './advice'
import { Answers } from './answers'
import { beatByBareRoom, winByBareRoom } from './engine/by-bare-room'
import { explainByDoors } from './engine/by-stand-in'
import { EngineMethod } from './engine/engine-method'
import { EngineSearch } from './engine/engine-search'
import { hasShortcut, methodFor } from './methods'
import { solve } from './solve'
import { lostCells, study } from './study'
import { crowdedLevel } from './testing/dungeons'
import { bestOfEveryPlay } from './testing/every-play'
import { puzzle } from './testing/keyed'
import { crowdedPuzzle } from './testing/puzzles'
import { judge } from './verdict'
import { solutionLevel } from './variants'

const AMPLE = { work: 50_000_000 }
const opened = (name) =>
  readLevel(readFileSync(new URL(`fixtures/${name}.mazewright`, import.meta.url))).level
const messagesOf = (level) =>
  checkLevel(level).map(({ severity, kind, message }) => `${severity} ${kind}: ${message}`)
const anySeed = fc.noBias(fc.noShrink(fc.nat()))

describe('a shortcut agrees with the search over the engine', () => {
  function figuresBy(method, level) {
    const answers = new Answers(level, new Budget())
    for (const question of ['shortest', 'exit', 'haul']) {
      if (!answers.isSettled(question) && atOnce(method.answer(question, answers)))
        answers.prove(question)
    }
    return [answers.shortest?.turns, answers.exit?.health, answers.haul?.gold]
  }
  function agree(level) {
    fc.pre(hasShortcut(level))
    // Without a stand-in or a bare room, which would bring the shortcut back in.
    const engine = new EngineMethod(level, new Budget())
    engine.improve = (question, standing) => engine.search.beat(question, standing)
    expect(figuresBy(methodFor(level, new Budget()), level)).toEqual(figuresBy(engine, level))
  }

  test('on keys and duels', () =>
    fc.assert(
      fc.property(anySeed, (seed) => agree(crowdedLevel(seed))),
      { numRuns: 200 },
    ))

  test('on whatever it claims, of the whole table of mechanics', () =>
    fc.assert(
      fc.property(anySeed, (seed) => agree(crowdedPuzzle(seed))),
      { numRuns: 40, maxSkipsPerRun: 1000 },
    ))

  test('on Sokoban', () => {
    const marks = fc.shuffledSubarray([...'@BBPP##.............'], { minLength: 20 })
    fc.assert(
      fc.property(marks, (all) => agree(puzzle(all.join('').match(/.{5}/g)))),
      { numRuns: 150 },
    )
  })

  test('on blocks that open a gate, where the Sokoban search goes ahead', () => {
    const marks = fc.shuffledSubarray([...'@BBPP#..............'], { minLength: 20 })
    const agreeOnRoom = (all) => {
      const level = puzzle([...all.join('').match(/.{5}/g), '##G##', '##>##'])
      const win = atOnce(winByBareRoom(new EngineSearch(level, new Budget())))
      const best = bestOfEveryPlay(level)
      if (win !== undefined) expect(win === null).toBe(best.turns === null)
      expect(solve(level, AMPLE).shortest?.turns ?? null).toBe(best.turns)
      const standing = { best: -Infinity, bound: Infinity, offer() {} }
      atOnce(beatByBareRoom(new EngineSearch(level, new Budget()), standing))
      if (best.turns !== null) expect(-standing.bound).toBeLessThanOrEqual(best.turns)
    }
    fc.assert(fc.property(marks, agreeOnRoom), { numRuns: 30 })
  })
})

test('a level lists what it uses, but not what changes no rule', () => {
  const level = puzzle(['@L.G>'], {
    monsters: [{ x: 2, y: 0, name: 'Rat', movement: 'stalk', needed: true }],
  })
  expect([...featuresOf(level)].sort().join(' ')).toBe(
    'exits gates gates.when heroes heroes.health levers levers.sends monsters monsters.movement=stalk',
  )
})

test('patrols are solved exactly, and a par is a play that wins', () => {
  expect(solve(opened('patrols'), AMPLE)).toMatchObject({ shortest: { turns: 52 }, proven: true })
  expect(prepareLevel(opened('par-too-low')).par).toEqual({ turns: 9 })
  expect(prepareLevel(opened('par-unwinnable'))).toMatchObject({ par: {}, winnable: 'no' })
  expect(messagesOf(opened('par-unwinnable'))).toContain(
    'warning patrol-blocked: the route of Guard at (2, 1) is barred at (3, 1), where it will wait for good',
  )
})

test('a guard that can never be beaten is in the way of a spare key', () => {
  expect(messagesOf(opened('guarded-spare-key'))[0]).toBe(
    'error soft-lock: soft lock: H can open the yellow door at (1, 0), and then reach no exit any more',
  )
})

test('what is true only of each hero alone is a warning', () => {
  expect(messagesOf(opened('two-heroes'))).toEqual([
    'warning exit-deadly: no hero can reach the exit at (4, 0) alive on its own',
  ])
})

test('questions that were not asked leave a solution proven', () => {
  expect(solve(opened('patrols'), { ...AMPLE, questions: ['shortest'] })).toMatchObject({
    proven: true,
    unproven: [],
  })
})

const red = (x) => ({ x, y: 0, key: 'red' })

test.each([
  [['L.@G>'], { levers: [] }, 'the gate at (3, 0) never opens, as nothing sends its signal'],
  [['@GL', '#>#'], {}, 'the gate at (1, 0) never opens, as no play turns its signal on'],
  [['B.P@G>'], {}, 'no block can be pushed onto the plate at (2, 0)'],
  [['PPB@G>'], {}, '2 heavy plates must be pressed at once, with 1 block'],
  [['@.O>'], {}, 'no order of moves leads to an exit'],
  [['~@..>'], { doors: [red(3)] }, 'there is no key for the red door at (3, 0)'],
  [['B@~.>'], { doors: [red(3)] }, 'there is no key for the red door at (3, 0)'],
  [
    ['~@...>'],
    { doors: [red(3)], items: [red(4)] },
    'the red key at (4, 0) lies behind its own door at (3, 0)',
  ],
  [
    ['~@...>'],
    { doors: [red(3), red(4)], items: [red(2)] },
    '2 red doors stand on the way, and only 1 key before them',
  ],
  // There is a key, though nothing to pay for it with.
  [
    ['.@~.>'],
    { doors: [red(3)], shops: [{ ...red(0), prices: [1] }] },
    'no order of moves leads to an exit',
  ],
])('%j cannot be won, and says why', (rows, more, message) => {
  const { judgment, problems } = reviewLevel(puzzle(rows, more))
  expect([judgment.verdict.winnable, judgment.reason.message, problems[0].kind]).toEqual([
    'no',
    message,
    'exit-locked',
  ])
})

test('shops that sell more keys than a hero can start with leave the doors unblamed', () => {
  const shops = [0, 1].map((x) => ({ ...red(x), prices: Array(60_000).fill(1) }))
  const level = puzzle(['..@~.>'], { doors: [red(4)], shops })
  expect(explainByDoors(new EngineSearch(level, new Budget()))).toBeNull()
})

test('doors are blamed only in a puzzle that cannot be won', () => {
  const blamed = Array.from({ length: 3000 }, (_, seed) => crowdedPuzzle(seed, ['still'])).filter(
    (level) => level.doors.length > 0 && explainByDoors(new EngineSearch(level, new Budget())),
  )
  expect(blamed.length).toBeGreaterThan(20)
  for (const level of blamed) expect(judge(level).winnable).toBe('no')
})

test('a signal that nothing sends or hears is named', () => {
  const level = puzzle(['L@.>G'], { gates: [{ x: 4, y: 0, when: '!b' }] })
  expect(messagesOf(level)).toEqual([
    'warning signal-unsent: nothing sends the signal "b", which the gate at (4, 0) hangs on',
    'warning signal-unheard: nothing hears the signal "a", which the lever at (0, 0) sends',
  ])
})

test.each([
  ['by places', {}],
  ['by the engine', { pits: [{ x: 5, y: 0 }] }],
])('a win that skips what is needed is an error, with its script: %s', (_, more) => {
  const sword = { x: 0, y: 0, name: 'Sword', attack: 2, needed: true }
  const skipped = (health) => {
    const monsters = [{ x: 3, y: 0, name: 'Ogre', damage: 2, health: 3, needed: true }]
    const level = sketch(['.@..>.'], { heroes: [{ health }], items: [sword], monsters, ...more })
    return [
      level,
      checkLevel(level).filter(({ kind }) => kind === 'skippable' || kind === 'undecided'),
    ]
  }
  const [level, [problem, ...others]] = skipped(4)
  expect([problem, others]).toMatchObject([
    { severity: 'error', place: { x: 0, y: 0 }, script: 'ddd' },
    [],
  ])
  expect(new Simulation(solutionLevel(level, 0, problem.script), 1).run().heroes[0].fate).toBe(
    'escaped',
  )
  expect(skipped(3)[1]).toEqual([])
})

test('a study counts what is lost, and finds what no win needs', () => {
  const level = puzzle(['.B@BO>', '#B####'])
  expect(solve(level, AMPLE).shortest).toEqual({ turns: 3, pushes: 1, script: 'ddd' })
  expect(study(level, AMPLE)).toMatchObject({
    states: { lost: 0 },
    needless: [
      { list: 'blocks', x: 1, y: 0 },
      { list: 'blocks', x: 1, y: 1 },
    ],
    undecided: [],
  })
  expect(study(puzzle(['@BP.']), AMPLE).states).toEqual({ all: 1, lost: 0 })
  expect(study(puzzle(['.B@.', '.P..']), AMPLE).states.lost).toBeGreaterThan(0)
  expect(lostCells(puzzle(['....', '@BP.', '....'])).join('')).toBe('111110011111')
})

test('after any walk in a puzzle, a hint wins, and a loss is one that no move undoes', () => {
  const outcomes = { won: 0, lost: 0 }
  for (let seed = 0; seed < 400; seed++) {
    const level = crowdedPuzzle(seed)
    const random = new Random(seed)
    const walk = Array.from({ length: random.below(8) }, () => 'wasd.'[random.below(5)])
    const play = new Play(level, 1, 0)
    for (const move of walk) play.move(move)
    if (!play.canMove || !reviewLevel(level).judgment.verdict.aim) continue
    const { isLost, script } = advise(level, play.now, 0, { ...AMPLE, shortens: true })
    outcomes[isLost ? 'lost' : 'won']++
    expect(isLost ? null : script.length).toBe(bestOfEveryPlay(level, { after: walk }).turns)
    for (const move of script ?? '') play.move(move)
    expect(play.now.hero(0).fate === 'escaped' || play.now.end === 'cleared').toBe(!isLost)
  }
  expect(Math.min(outcomes.won, outcomes.lost)).toBeGreaterThan(40)
})
