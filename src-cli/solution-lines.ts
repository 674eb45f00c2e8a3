import { at, thingAt } from '#core/analysis/phrases'
import { aimOf } from '#core/analysis/solver/aim'
import { describeOdds } from '#core/analysis/solver/describe-odds'
import { SOLVER_SEED } from '#core/analysis/solver/replay'
import type { Solution } from '#core/analysis/solver/solve'
import type { Study, ThingPlace } from '#core/analysis/solver/study'
import type { Level } from '#core/level/level'
import { formatCount } from '#core/limits'
import { movesByChance, rolls } from '#core/mechanics/monster'
import { counted, listed } from '#core/wording'

const by = (script: string): string => (script ? `by ${script}` : 'without a move')

export function solutionLines(level: Level, hero: number, solution: Solution): string[] {
  const { exit, haul, shortest, softLock, unproven } = solution
  const aim = aimOf(level)
  const line = (
    question: Solution['unproven'][number],
    title: string,
    found: string | null,
    why: string,
  ): string => {
    if (!unproven.includes(question))
      return `${title}: ${found ?? `none${why ? `, as ${why}` : ` for ${level.heroes[hero].name}`}`}`
    return found
      ? `${title} found, not proven best: ${found}`
      : `${title}: none found, but not ruled out`
  }
  const worst = level.monsters.some(rolls) ? ' with the worst rolls' : ''
  const noExit = aim === 'escape' ? `no exit can be reached alive${worst}` : 'the level has no exit'
  const noWin = { escape: noExit, clear: `the level cannot be cleared${worst}` }
  const lines = [
    line(
      'exit',
      'Safest way out',
      exit &&
        `${formatCount(exit.damage)} damage, ${formatCount(exit.health)} health left, ${by(exit.script)}`,
      noExit,
    ),
    line(
      'haul',
      'Best haul',
      haul && `${formatCount(haul.gold)} gold, ${by(haul.script)}`,
      `the hero cannot ${aim === 'escape' ? 'escape' : 'survive its first cell'}`,
    ),
    line(
      'shortest',
      'Shortest win',
      shortest &&
        `${counted(shortest.turns, 'turn')}, ${shortest.pushes === undefined ? '' : `${counted(shortest.pushes, 'push', 'pushes')}, `}${by(shortest.script)}`,
      aim ? noWin[aim] : 'the level has no exit and nothing to clear',
    ),
    line('softLock', 'Soft lock', softLock && `${at(softLock.place)}, ${by(softLock.script)}`, ''),
  ]
  const [hasRolls, hasChanceMoves] = [rolls, movesByChance].map((does) => level.monsters.some(does))
  if (aim && (hasRolls || hasChanceMoves))
    lines.push(`A perfect player ${describeOdds(solution.odds)}.`)
  if (!exit && !haul && !shortest) return lines
  if (hasRolls) lines.push('The plays above take rolled damage at its worst.')
  if (hasChanceMoves)
    lines.push(
      `Monsters move by chance: those plays win with seed ${SOLVER_SEED}, and are no sure way.`,
    )
  return lines
}

export function studyLines(level: Level, { states, needless, undecided }: Study): string[] {
  const named = (places: readonly ThingPlace[]) =>
    listed(places.map(({ list, index }) => thingAt(level[list][index])))
  return [
    states
      ? `Already lost: ${formatCount(states.lost)} of the ${counted(states.all, 'state')} that a player can get into`
      : 'Already lost: not known, as there are too many states to count',
    `Some win does without: ${named(needless) || 'nothing'}`,
    ...(undecided.length > 0 ? [`Not known to be needed: ${named(undecided)}`] : []),
  ]
}
