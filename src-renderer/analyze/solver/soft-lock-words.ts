import { deedOf } from '#core/analysis/checks/winning'
import type { Verdict } from '#core/analysis/solver/verdict'
import type { Level } from '#core/level/level'
import { counted } from '#core/wording'

export function softLockWords(
  level: Level,
  hero: number,
  { softLock, isSoftLockSure }: Pick<Verdict, 'softLock' | 'isSoftLockSure'>,
): string {
  const name = level.heroes[hero]?.name ?? 'the hero'
  if (softLock === 'unknown')
    return `No soft lock has been found for ${name}, but one is not ruled out.`
  if (softLock !== 'none') {
    const when = `${isSoftLockSure ? '' : 'if the monsters stand still, '}in ${counted(softLock.script.length, 'move')}`
    return `But ${when} ${name} can ${deedOf(level, softLock)}, and then reach no exit any more.`
  }
  if (!isSoftLockSure)
    return `No soft lock for ${name} while the monsters stand still, but there may be one as they move.`
  return `No soft lock for ${name}: no move${level.blocks.length > 0 ? ' but a push' : ''} can cut off every exit.`
}
