import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeLevel } from '#core/formats/index'
import { fixture } from '#core/formats/testing/examples'
import { Level, type ThingKind } from '#core/level/level'
import { makeThing } from '#core/level/things'
import { wholeGame } from '#core/testing/whole-game'

const PUZZLE_KINDS = 'levers gates plates signs monsters blocks shops items ice pits arrows traps'

/** So full that most drags begin and end on something to wire. */
function crowdedPuzzle(): Level {
  const level = Level.blank(6, 4, { heroes: [makeThing('heroes', { x: 0, y: 3 })] })
  const kinds = PUZZLE_KINDS.split(' ') as ThingKind[]
  for (let cell = 0; cell < 18; cell++) {
    const kind = kinds[cell % kinds.length]
    const wires = cell < 4 && { sends: 'A', when: '!A' }
    const thing = makeThing(kind, { x: cell % 6, y: Math.floor(cell / 6), ...wires })
    Object.assign(level, { [kind]: [...level[kind], thing] })
  }
  return level
}

/** What the Open dialog may answer with, whether it asks for a level or for a picture. */
export function writeFilesToOpen(folder: string): string[] {
  return Object.entries({
    'game.mazewright': writeLevel(wholeGame()).bytes,
    'puzzle.mazewright': writeLevel(crowdedPuzzle()).bytes,
    'game.tmj': writeLevel(wholeGame(), 'tmj').bytes,
    'symbols.txt': '#######\n#S.T.M#\n#a#T#D#\n#.a.kE#\n#######',
    'sheet.png': fixture('export-1-tiles.png'),
  }).map(([name, content]) => {
    writeFileSync(join(folder, name), content)
    return join(folder, name)
  })
}
