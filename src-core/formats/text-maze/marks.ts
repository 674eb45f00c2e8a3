import { counted, listed, quote } from '../../wording'
import { symbolsFor, type Legend } from '../legend/legend'
import type { Doubt } from './guess-legend'
import type { SymbolGrid } from './symbol-grid'

/** A start and its goal, the likeliest first. */
// prettier-ignore
const MARK_PAIRS = [
  'SE', 'SG', 'SF', 'AB', 'se', 'sg', 'pg', 'px', 'pe', 'sf', 'ST', 'SX', 'PE', 'PG', '@E', '@>',
]
const LONE_STARTS = ['S', 's', 'P', '@']
const LONE_GOALS = ['E', 'G', 'F']
/** Nearly everyone writes these, so that they are reported but not asked about. */
const USUAL_PAIRS = ['SE', 'SG']
/** A micromouse's goal has up to nine cells. */
const MOST_GOALS = 9
const MOST_PLAIN_SYMBOLS = 8
/** Where there is nothing but what an export writes. */
const MOST_OWN_MARKS = 100

/** The symbols of the hero and the exit, where there are few enough of them to make sense. */
export function guessMarks(
  grid: SymbolGrid,
  isFree: (symbol: string) => boolean,
  given: Legend,
  doubts: Doubt[],
): Legend {
  const symbols = [...grid.counts.keys()]
  const isOwn = symbols.every((symbol) => '#.SE'.includes(symbol))
  const floor = symbols.filter(isFree).reduce((sum, symbol) => sum + grid.count(symbol), 0)
  const isMark = (symbol: string, most: number) => {
    const count = grid.count(symbol)
    if (count === 0 || !isFree(symbol)) return false
    if (isOwn && grid.count('.') > 0) return count <= MOST_OWN_MARKS
    // Among many letters, one that stands several times is no mark.
    if (symbols.length > MOST_PLAIN_SYMBOLS) return count === 1
    return count <= most && (count <= 2 || count <= floor / 3)
  }
  const lacks = (meaning: 'hero' | 'exit') => symbolsFor(given, meaning).length === 0
  const isStart = (symbol: string) => isMark(symbol, /s/i.test(symbol) ? 4 : 1)
  const isGoal = (symbol: string) => isMark(symbol, MOST_GOALS)
  const standsFor = (symbol: string, meaning: string) => given.get(symbol)?.meaning === meaning

  const pair = MARK_PAIRS.find(
    ([start, goal]) =>
      (isStart(start) || standsFor(start, 'hero')) && (isGoal(goal) || standsFor(goal, 'exit')),
  )
  const [start, goal] = pair ?? [LONE_STARTS.find(isStart), LONE_GOALS.find(isGoal)]
  const marks: Legend = new Map()
  if (start && lacks('hero')) marks.set(start, { meaning: 'hero' })
  if (goal && lacks('exit')) marks.set(goal, { meaning: 'exit' })
  if (marks.size === 0) return marks

  const readings = [...marks].map(([symbol, { meaning }], at) => {
    const many = counted(grid.count(symbol), meaning, meaning === 'hero' ? 'heroes' : 'exits')
    return `${quote(symbol)} ${at ? '' : 'was read '}as ${many.replace(/^1 /, 'the ')}`
  })
  const isRoutine = isOwn || USUAL_PAIRS.includes(pair ?? '')
  doubts.push({
    symbols: [...marks.keys()],
    message: listed(readings),
    option: 'legend',
    isRoutine,
  })
  return marks
}
