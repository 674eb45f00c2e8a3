// Damaged files of every format.
import { deepStrictEqual, ok } from 'node:assert'
import fc from 'fast-check'
import type { StoredGame } from '../../game/game'
import type { Level } from '../../level/level'
import { describePeople, peopleOf } from '../../players/people'
import { Simulation } from '../../simulation/simulation'
import { wholeGame } from '../../testing/whole-game'
import { isPng } from '../image/png-chunks'
import {
  isGameFile,
  readGameFile,
  writeGame,
  READABLE_FORMATS,
  readLevel,
  WRITABLE_FORMATS,
  writeLevel,
} from '../index'
import { MEANINGS } from '../legend/meanings'
import type { ReadOptions } from '../reading'
import { damaged, mendChecksums, trial, unlessRefused, type Trial } from './damage'
import { fixture, POSTS, ROOMS, SLC, SOK, TERRAIN, WALK } from './examples'
import { drawnPng } from './pictures'
import { RING_MAPS } from './tiled-maps'

const vault = readLevel(fixture('version-1.mazewright')).level
const game = wholeGame()

/** Whole files, as Latin-1 so that a character is a byte. */
const SAMPLES: Record<string, string> = Object.fromEntries(
  Object.entries({
    ...Object.fromEntries(
      WRITABLE_FORMATS.map(({ id }) => [id, writeLevel(vault, id, { cellSize: 4 }).bytes]),
    ),
    ...Object.fromEntries(
      (['level', 'tmx', 'tmj', 'png'] as const).map((id) => [
        `a whole game as ${id}`,
        writeLevel(game, id, { cellSize: 8 }).bytes,
      ]),
    ),
    ...RING_MAPS,
    'a game of several levels': fixture('game-1.mazegame'),
    'Tiled with objects': fixture('cellar.tmx'),
    LDtk: fixture('keep.ldtk'),
    'Terrain with comments': TERRAIN,
    Walk: WALK,
    'Sokoban text': SOK,
    'Sokoban XML': SLC,
    'titled text maze': `My maze\n5 7\n${ROOMS.join('\n')}\n\nS is the start`,
    'array literal': 'maze = [[1, 1, 1],\n [1, 0, "S"],\n [1, 0, 1]]',
    'thin walls': POSTS,
    underscores: ' _ _\n|_  |\n|_ _|',
    'Pac-Man': '%%%%%\n%P.G%\n%o .%\n%%%%%',
    MiniDungeons: '#######\n#E.m.r#\n#.#p#X#\n#######',
    'keys and doors': '#########\n#cBa@Abd#\n#########',
    Zelda: 'wwwwww\nwA.+1w\nw3.wgw\nwwwwww',
    'symbols for a legend': '#######\n#S.T.M#\n#a#T#D#\n#.a.kE#\n#######',
    'foreign PNG': drawnPng(ROOMS, (line) => (line % 2 ? 6 : 1), 2),
  }).map(([name, content]) => [name, Buffer.from(content).toString('latin1')]),
)

const legendEntry = fc
  .tuple(
    fc.constantFrom(
      ...'#.SETMDa01= ',
      'aT',
      'Mk',
      '0,1',
      'missing',
      'Ogre',
      'monster',
      'portal',
      '',
    ),
    fc.constantFrom(...MEANINGS, 'portal', 'door', ''),
  )
  .map((parts) => parts.join('='))
const legend = fc.array(legendEntry, { maxLength: 5 })
const pixels = fc.oneof(fc.nat(40), fc.constantFrom(-1, 0.5, 1e9))
const crop = fc.record({ x: pixels, y: pixels, width: pixels, height: pixels })
const wallColors = fc.subarray(['#000000', '#ffffff', '#fff', 'red', ''])

const options = fc.oneof(
  { weight: 3, arbitrary: fc.constant({}) },
  fc.record({ legend }),
  fc.record({ crop, cellPixels: pixels, wallColors }, { requiredKeys: [] }),
  fc.record(
    {
      legend,
      from: fc.constantFrom(...READABLE_FORMATS.map(({ id }) => id)),
      invert: fc.boolean(),
      wall: fc.constantFrom('#', '1', '', '0,missing'),
      layer: fc.constantFrom('Ground', '2', ''),
      level: fc.constantFrom<string | number>(2, 3, 0, 'Old'),
    },
    { requiredKeys: [] },
  ),
)

const TURNS_PLAYED = 20

/** A level that a reader gave must save, open and run. */
function use(level: Level): void {
  readLevel(writeLevel(level).bytes)
  const run = new Simulation(level, 1)
  while (run.turn < TURNS_PLAYED && run.step());
  const people = peopleOf(level)
  if (people && level.heroes.length > 0) describePeople(level, people)
}

/** Saving a damaged game loses no level that could be read, and no text of one that could not. */
function saveAgain(game: StoredGame): void {
  const bytes = writeGame(game)
  const wholeIn = ({ levels }: StoredGame) => levels.flatMap(({ level }) => level?.name ?? [])
  deepStrictEqual(wholeIn(readGameFile(bytes).game), wholeIn(game))
  const text = new TextDecoder().decode(bytes)
  for (const entry of game.levels) ok(entry.level || text.includes(entry.text))
}

function check({ content, options }: { content: string; options: ReadOptions }): void {
  const bytes = Buffer.from(content, 'latin1')
  if (isPng(bytes)) mendChecksums(bytes)
  // Whatever the file refers to is as damaged as itself.
  const reading = unlessRefused(() => readLevel(bytes, { ...options, readLinkedFile: () => bytes }))
  if (reading) use(reading.level)
  const game = isGameFile(bytes) && unlessRefused(() => readGameFile(bytes).game)
  if (game) saveAgain(game)
}

export const FILE_TRIALS: Record<string, Trial> = Object.fromEntries(
  Object.entries(SAMPLES).map(([name, sample]) => {
    // A whole file tries the options alone.
    const content = fc.oneof({ weight: 9, arbitrary: damaged(sample) }, fc.constant(sample))
    return [name, trial(fc.record({ content, options }), check)]
  }),
)
