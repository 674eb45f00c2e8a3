import type { Judgment } from '#core/analysis/check'
import { shorten } from '#core/wording'
import { CircleCheck, CircleDashed, CircleHelp, CircleX, LockKeyhole } from '@lucide/vue'
import type { Component } from 'vue'
import { sentence } from './sentence'

export interface VerdictWords {
  readonly tone: 'good' | 'bad' | 'plain'
  readonly icon: Component
  readonly title: string
  readonly detail: string
}

const DOUBTS = {
  limit: 'The search reached its limit with no win, and no proof that there is none.',
  movers: 'No win was found, but there may be one as the monsters move.',
}

/** What a win hangs on. */
const PROVISOS = {
  luck: ', but only if the monsters roll less than their worst',
  limit: ' with the best rolls. No win with the worst has been found',
  movers: ' in some runs at least, as the monsters move by chance',
}

const plain = (title: string, detail: string, icon = CircleDashed): VerdictWords => ({
  tone: 'plain',
  icon,
  title,
  detail,
})

export const notKnownYet = (detail: string) => plain('Not known yet', detail, CircleHelp)

export const failureWords = (failure: string) =>
  plain('Not known', `The check failed: ${failure}`, CircleHelp)

/**
 * @param judgment Undefined while the level is being checked, and null if it has no hero.
 * @param heroes Their names.
 */
export function judgmentWords(
  judgment: Judgment | null | undefined,
  heroes: readonly string[],
  isSearching = false,
  hasChanceMoves = false,
): VerdictWords {
  if (judgment === undefined) return notKnownYet('Checking the level…')
  if (!judgment) return plain('No hero yet', 'Place a hero to learn whether it can win.')
  const { hero, verdict } = judgment
  const name = heroes[hero] ?? 'The hero'
  if (!verdict.aim)
    return plain('Nothing to win yet', 'Place an exit, or something to take or fight.')
  if (verdict.winnable !== 'unknown')
    return decided(judgment, name, heroes.length > 1, hasChanceMoves)
  if (isSearching) return notKnownYet('Still searching…')
  return notKnownYet(DOUBTS[verdict.doubt === 'movers' ? 'movers' : 'limit'])
}

function decided(
  { verdict: { aim, winnable, doubt, softLock, isSoftLockSure }, reason }: Judgment,
  name: string,
  isOneOfMany: boolean,
  hasChanceMoves: boolean,
): VerdictWords {
  const deed = aim === 'escape' ? 'get out alive' : 'clear the level, which has no exit'
  if (winnable === 'no') {
    const detail = reason ? `${sentence(reason.message)}.` : `${name} cannot ${deed}.`
    if (!isOneOfMany) return { tone: 'bad', icon: CircleX, title: 'Cannot be won', detail }
    // A level of many heroes and no exit is a sandbox, not a puzzle gone wrong.
    const title = `Cannot be won by ${shorten(name)} alone`
    return { tone: aim === 'escape' ? 'bad' : 'plain', icon: CircleX, title, detail }
  }
  const hangsOn = doubt ?? (hasChanceMoves ? 'movers' : null)
  const detail = `${name} can ${deed}${hangsOn ? PROVISOS[hangsOn] : ''}.`
  const title = doubt === 'luck' ? 'Can be won, with luck' : 'Can be won'
  if (typeof softLock === 'string') return { tone: 'good', icon: CircleCheck, title, detail }
  return isSoftLockSure
    ? { tone: 'bad', icon: LockKeyhole, title: `${title}, but has a soft lock`, detail }
    : plain(`${title}, but may have a soft lock`, detail, LockKeyhole)
}
