import type { PlayQuestion, Solution } from '#core/analysis/solver/answers'
import { formatCount } from '#core/limits'
import { counted } from '#core/wording'

/** One kind of best play, in words. */
export interface Way {
  readonly title: string
  readonly outcome: string
  /** Undefined if there is none to watch. */
  readonly script?: string
  readonly isProven: boolean
}

/** `isTrapped` says that no way out exists, which the verdict can prove where this search cannot. */
export function waysOf(
  { exit, haul, shortest, unproven }: Solution,
  hasExit: boolean,
  isTrapped: boolean,
): Way[] {
  const steps = ({ script }: { script: string }) => counted(script.length, 'step')
  const way = (
    question: PlayQuestion,
    title: string,
    outcome: string | null,
    none: string,
  ): Way => {
    const script = { exit, haul, shortest }[question]?.script
    const isProven = !unproven.includes(question) || (isTrapped && script === undefined)
    return { title, outcome: outcome ?? (isProven ? none : 'None found'), script, isProven }
  }
  const trapped = 'It cannot get out alive'
  const safest = way(
    'exit',
    'Safest way out',
    exit &&
      `${formatCount(exit.health)} health left, ${formatCount(exit.damage)} damage, ${steps(exit)}`,
    trapped,
  )
  return [
    ...(hasExit ? [safest] : []),
    way(
      'haul',
      'Best haul',
      haul && `${formatCount(haul.gold)} gold in ${steps(haul)}`,
      hasExit ? trapped : 'It cannot stay alive',
    ),
    way(
      'shortest',
      'Shortest win',
      shortest && steps(shortest),
      hasExit ? trapped : 'It cannot clear the level',
    ),
  ]
}
