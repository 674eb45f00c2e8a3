import { chooseLevelOrFirst } from '../choose'
import { lineError, reject, sizeProblem, tooMany } from '../guards'
import type { Legend } from '../legend/legend'
import type { Meaning } from '../legend/meanings'
import type { Recognized } from '../legend/recognize'
import { meaningOfWord } from '../legend/words'
import type { Source } from '../source'
import { filledLines, type Line } from '../text/lines'
import { cellsOf } from './cell-splitter'
import { notAGrid, SymbolGrid } from './symbol-grid'

const SECTION = /^(?:objects|legend|sounds|collisionlayers|rules|winconditions|levels)$/i
/** In LEVELS. All but the first are of PuzzleScript's forks. */
const COMMAND = /^(?:message\b|(?:section|goto|level|title|link)(?:\s|$))/i
/** The end of a rule, in which a bracket is only a bracket. */
const MESSAGE = /^([^(]*)\bmessage\b.*/i
/** Sokoban's rule, without its spaces: `[ > Player | Crate ] -> [ > Player | > Crate ]`. */
const PUSH = /^\[>player\|([^|\]]+)\]->\[>player\|>\1\]/i
const MOST_LINES = 100_000
/** Of names that stand for other names. */
const MOST_NAMES = 1000

export const isPuzzleScript = ({ text }: Source): boolean =>
  ['collisionlayers', 'levels'].every((name) =>
    new RegExp(`^[ \t]*${name}[ \t]*(?:\\(.*)?$`, 'im').test(text),
  )

/** A level of a PuzzleScript game, whose own legend says what each symbol is. */
export function readPuzzleScript(source: Source): (Recognized & { grid: SymbolGrid }) | undefined {
  if (source.options.from !== 'puzzlescript' && !source.once(isPuzzleScript)) return
  const { levels, names, parts, goals, pushed, pairs } = source.once(parseGame)
  const lines = levels[levels.length > 1 ? chooseLevelOrFirst(source, names) : 0]
  const rows = lines.map(({ text }) => cellsOf(text.toLowerCase()))
  reject(sizeProblem(rows[0].length, rows.length), lines[0].number)
  const grid = new SymbolGrid(rows[0].length, rows.length)
  // Letter case does not count, so a symbol is spelled as it first stands.
  const spelled = new Map<string, string>()
  lines.forEach(({ text }, y) => {
    const row = Array.from(cellsOf(text), (symbol, x) => {
      if (!spelled.has(rows[y][x])) spelled.set(rows[y][x], symbol)
      return spelled.get(rows[y][x])!
    })
    // The game, too, repeats the last cell of a short row.
    grid.setRow(y, row, row.at(-1))
  })

  const players = namesIn('player', parts)
  const walls = namesIn('wall', parts)
  const exits = goals.flatMap((goal) => namesIn(goal, parts))
  const blocks = new Set([...pushed].flatMap((name) => namesIn(name, parts)))
  const isBlock = (name: string) => blocks.has(name.toLowerCase())
  const plates = new Set(
    pairs
      .filter(([one, other]) => isBlock(one) !== isBlock(other))
      .flatMap(([one, other]) => namesIn(isBlock(one) ? other : one, parts)),
  )
  const meaningOf = (name: string): Meaning | undefined => {
    const key = name.toLowerCase()
    if (players.includes(key)) return 'hero'
    if (exits.includes(key)) return 'exit'
    if (isBlock(key)) return 'block'
    if (plates.has(key)) return 'plate'
    const meaning = walls.includes(key) || /wall/.test(key) ? 'wall' : meaningOfWord(name)
    // A block in these games is pushed, and only the player is the hero.
    return meaning === 'hero' || (/block/.test(key) && !walls.includes(key)) ? undefined : meaning
  }
  const legend: Legend = new Map()
  for (const symbol of grid.counts.keys()) {
    const objects = parts.get(symbol.toLowerCase()) ?? [symbol]
    grid.names.set(symbol, objects.join(' and '))
    const meanings = objects
      .flatMap((name) => [name, ...(parts.get(name.toLowerCase()) ?? [])])
      .map(meaningOf)
    const meaning =
      (['hero', 'wall', 'block'] as const).find((first) => meanings.includes(first)) ??
      meanings.find((one) => one && one !== 'floor') ??
      (meanings.includes(undefined) ? undefined : meanings[0])
    if (!meaning) continue
    const isTarget = objects.some((name) => plates.has(name.toLowerCase()))
    const target = meaning === 'plate' ? { values: { heavy: true } } : { isOnPlate: true }
    legend.set(symbol, { meaning, ...(isTarget && target) })
  }
  const note = pushed.size > 0 ? 'of its rules, only pushing is read' : 'its rules are not read'
  return { name: 'PuzzleScript', grid, legend, note }
}

/** The name, and all that it stands for, in small letters. */
function namesIn(name: string, parts: Map<string, string[]>): string[] {
  const names = new Set([name.toLowerCase()])
  for (const one of names) {
    if (names.size < MOST_NAMES) parts.get(one)?.forEach((part) => names.add(part.toLowerCase()))
  }
  return [...names]
}

function parseGame({ text }: Source) {
  const levels: Line[][] = []
  /** By name in small letters: the objects that it stands for. */
  const parts = new Map<string, string[]>()
  /** What the player must stand on to win. */
  const goals: string[] = []
  const pushed = new Set<string>()
  /** Other objects that must all be on each other to win. */
  const pairs: string[][] = []
  let [section, previous, depth] = ['', 0, 0]
  for (const { number, text: line } of filledLines(text)) {
    if (number > MOST_LINES) throw lineError(number, tooMany('lines', MOST_LINES))
    if (depth === 0 && section === 'levels' && COMMAND.test(line)) continue
    // Comments stand in brackets, which nest.
    const text = (section === 'rules' && depth === 0 ? line.replace(MESSAGE, '$1') : line)
      .replace(/[()]|[^()]+/g, (part) => {
        if (part === '(' || (part === ')' && depth > 0)) depth += part === '(' ? 1 : -1
        else if (depth === 0) return part
        return ''
      })
      .trim()
    const words = (section === 'legend' ? text.replace(/(?<=.)=/, ' = ') : text).split(/\s+/)
    const isRule = /^=+$/.test(text) && (section !== 'levels' || !parts.has('=') || previous < 0)
    if (!text || isRule) continue
    if (SECTION.test(text)) [section, previous] = [text.toLowerCase(), -1]
    else if (section === 'objects') {
      // A name may be followed by its symbol. No color is one character.
      for (const word of words.slice(1))
        if (cellsOf(word).length === 1) parts.set(word.toLowerCase(), [words[0]])
    } else if (section === 'legend' && words[1] === '=') {
      parts.set(
        words[0].toLowerCase(),
        words.slice(2).filter((_, at) => at % 2 === 0),
      )
    } else if (section === 'rules') {
      const [, name] = PUSH.exec(words.join('')) ?? []
      if (name && pushed.size < MOST_NAMES) pushed.add(name)
    } else if (section === 'winconditions' && words.length === 4 && !/^no$/i.test(words[0])) {
      const pair = [words[1], words[3]]
      const others = pair.filter((name) => !/^player$/i.test(name))
      if (others.length === 1) goals.push(others[0])
      else if (/^all$/i.test(words[0]) && pairs.length < MOST_NAMES) pairs.push(pair)
    } else if (section === 'levels') {
      if (number !== previous + 1) levels.push([])
      levels.at(-1)!.push({ number, text })
      previous = number
    }
  }
  if (levels.length === 0) throw notAGrid('it is a PuzzleScript game without levels')
  const names = levels.map(([{ number }]) => `The level at line ${number}`)
  return { levels, names, parts, goals, pushed, pairs }
}
