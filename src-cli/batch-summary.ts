import { counted } from '#core/wording'
import { formatCount } from '#core/limits'
import type { Without } from '#core/players/without'
import type { Harm } from '#core/simulation/batch/harm'
import type { BatchReport } from '#core/simulation/batch/report'
import { amount, oneDecimal, share } from './estimate-text'
import { tableLines } from './table'

const MOST_SLAYERS_SHOWN = 5
const HEADLINES = { escape: 'Escape', cleared: 'Cleared', survival: 'Survival' }

/** A batch's report for people. */
export function* summaryLines(report: BatchReport, player?: string): Generator<string> {
  const { runs, seed, headline, heroes, ends, examples, deadliest, harm, clashes, floors } = report
  const who = player === undefined ? '' : ` as ${player}`
  yield `${counted(runs, 'run')}${who} from seed ${seed}, with 95% intervals`
  if (heroes.length === 0) return yield 'The level has no hero.'
  yield `${HEADLINES[headline.measure]}: ${share(headline)}`
  if (report.mostRanOutOfTurns) yield 'Most runs just ran out of turns: the heroes may be lost.'

  const hasExits = headline.measure === 'escape'
  yield ''
  yield* tableLines([
    ['hero', hasExits ? 'escaped' : 'cleared', 'died', 'still wandering', 'gold'],
    ...heroes.map(({ name, escape, cleared, death, unfinished, gold }) => {
      return [
        name,
        share(hasExits ? escape : cleared),
        share(death),
        share(unfinished),
        amount(gold),
      ]
    }),
  ])

  if (floors.length > 0) {
    yield ''
    yield* tableLines([
      ['floor', 'got there', 'with health', 'died there'],
      ...floors.map(({ name, reached, health, death }) => {
        return [name, share(reached), amount(health), share(death)]
      }),
    ])
  }

  yield ''
  yield `Turns: ${amount(report.turns)}`
  const reasons = Object.entries(ends).filter(([, count]) => count > 0)
  yield `Ends: ${reasons.map(([end, count]) => `${end} ${formatCount(count)}`).join(', ')}`
  yield `Seeds to replay: best ${examples.best}, typical ${examples.typical}, worst ${examples.worst}`
  for (const { name, x, y, count } of deadliest.slice(0, MOST_SLAYERS_SHOWN)) {
    yield `${name} at (${x}, ${y}) slew ${counted(count, 'hero', 'heroes')}`
  }
  if (clashes > 0) {
    yield `Clashes between heroes killed ${counted(clashes, 'hero', 'heroes')}; --as plays one alone`
  }
  for (const { name, x, y, dealt } of harm.slice(0, MOST_SLAYERS_SHOWN)) {
    if (dealt > 0) yield `${name} at (${x}, ${y}) deals ${damage(dealt)} damage a run`
  }
}

const damage = (dealt: number) => (dealt > 0 && dealt < 0.05 ? '<0.1' : oneDecimal(dealt))

export interface Tried extends Harm {
  readonly without: Without
}

function changeText({ change }: Without): string {
  if (change.verdict === 'same') return 'none'
  const points = (part: number) => `${part > 0 ? '+' : ''}${oneDecimal(100 * part)}`
  const doubt = change.verdict === 'unclear' ? ', may be chance' : ''
  return `${points(change.mean)} (${points(change.low)} to ${points(change.high)})${doubt}`
}

/** @param count The monsters and traps of the level, tried or not. */
export function* withoutLines(
  { headline, runs, heroes }: BatchReport,
  tried: readonly Tried[],
  count: number,
): Generator<string> {
  yield ''
  if (count === 0) return yield 'The level has no monster or trap.'
  const greatestFirst = [...tried].sort((a, b) => b.without.mean - a.without.mean)
  yield* tableLines([
    ['', 'at', 'damage a run', 'slew', `${headline.measure} without it`, 'change, in points'],
    ...greatestFirst.map(({ name, x, y, dealt, slew, without }) => {
      const slain = `${oneDecimal((100 * slew) / (runs * heroes.length || 1))}%`
      return [name, `(${x}, ${y})`, damage(dealt), slain, share(without), changeText(without)]
    }),
  ])
  const left = count - tried.length
  if (left > 0) yield `Not tried: ${formatCount(left)} more; --why-count takes any number.`
}
