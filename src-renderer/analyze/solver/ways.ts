import type { PlayQuestion, Solution } from '#core/analysis/solver/answers'
import type { Level } from '#core/level/level'
import { formatCount } from '#core/limits'
import { movesByChance, rolls } from '#core/mechanics/monster'
import { counted } from '#core/wording'

/** One kind of best play, in words. */
export interface Way {
  readonly title: string
  readonly outcome: string
  /** Undefined if there is none to watch. */
  readonly script?: string
  readonly standing: 'proven' | 'best found' | 'no sure way' | 'not ruled out'
}

/** `isTrapped` says that no way out exists, which the verdict can prove where this search cannot. */
export function waysOf(
  { exit, haul, shortest, unproven }: Solution,
  { exits, monsters }: Level,
  isTrapped: boolean,
): Way[] {
  const hasExit = exits.length > 0
  const found = monsters.some(movesByChance) ? 'no sure way' : 'best found'
  const luck = monsters.some(rolls) && !isTrapped ? ' with the worst rolls' : ''
  const steps = ({ script }: { script: string }) => counted(script.length, 'step')
  const way = (
    question: PlayQuestion,
    title: string,
    outcome: string | null,
    none: string,
  ): Way => {
    const script = { exit, haul, shortest }[question]?.script
    const isProven = !unproven.includes(question) || (isTrapped && script === undefined)
    const standing = isProven ? 'proven' : script === undefined ? 'not ruled out' : found
    return { title, outcome: outcome ?? (isProven ? none + luck : 'None found'), script, standing }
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
      shortest &&
        (shortest.pushes === undefined
          ? steps(shortest)
          : `${counted(shortest.turns, 'move')}, ${counted(shortest.pushes, 'push', 'pushes')}`),
      hasExit ? trapped : 'It cannot clear the level',
    ),
  ]
}
