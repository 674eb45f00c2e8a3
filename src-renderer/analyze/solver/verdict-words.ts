import type { Judgment } from '#core/analysis/check'
import { movesByChance } from '#core/mechanics/monster'
import { shorten } from '#core/wording'
import { CircleCheck, CircleDashed, CircleHelp, CircleX, LockKeyhole } from '@lucide/vue'
import type { Component } from 'vue'
import { reviewOf } from '../answers/review'
import { sentence } from '../answers/sentence'
import type { LevelDocument } from '../../workspace/documents/level-document'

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

export function verdictWords(document: LevelDocument): VerdictWords {
  const { judgment, isSearching, failure } = reviewOf(document)
  if (failure) return plain('Not known', `The check failed: ${failure}`, CircleHelp)
  if (judgment === undefined) return plain('Not known yet', 'Checking the level…', CircleHelp)
  const heroes = document.level.heroes.map(({ name }) => name)
  return judgmentWords(judgment, heroes, isSearching, document.level.monsters.some(movesByChance))
}

/** @param heroes Their names. */
export function judgmentWords(
  judgment: Judgment | null,
  heroes: readonly string[],
  isSearching = false,
  hasChanceMoves = false,
): VerdictWords {
  if (!judgment) return plain('No hero yet', 'Place a hero to learn whether it can win.')
  const { hero, verdict } = judgment
  const name = heroes[hero] ?? 'The hero'
  if (!verdict.aim)
    return plain('Nothing to win yet', 'Place an exit, or something to take or fight.')
  if (verdict.winnable !== 'unknown')
    return decided(judgment, name, heroes.length > 1, hasChanceMoves)
  return plain(
    'Not known yet',
    isSearching ? 'Still searching…' : DOUBTS[verdict.doubt === 'movers' ? 'movers' : 'limit'],
    CircleHelp,
  )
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
