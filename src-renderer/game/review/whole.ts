import { formatCount } from '#core/limits'
import { counted } from '#core/wording'
import { isOpen, type GameDocument } from '../../workspace/documents/game-document'
import type { Leg } from '../play/replay'
import type { WholeReview } from './game.worker'
import type { LevelVerdict, Standing } from './standing'

export interface WholeVerdict {
  /** Undefined while it is being judged. */
  readonly standing?: Standing
  readonly headline: string
  readonly text: string
  /** Whether a longer search might tell more. */
  readonly hasDoubt?: boolean
  readonly win?: readonly Leg[]
  /** Wins after which the rest is impossible. */
  readonly stranding?: readonly Leg[]
}

type Plays = readonly Omit<Leg, 'document'>[]

const lost = (text: string): WholeVerdict => ({ standing: 'bad', headline: 'Cannot be won', text })

const undecided = (text: string): WholeVerdict => ({
  standing: 'open',
  headline: 'Not known yet',
  text,
  hasDoubt: true,
})

/** Without a `review`, nothing is carried, and a game can be won if each of its levels can. */
export function wholeOf(
  { outline, documents }: GameDocument,
  verdicts: readonly LevelVerdict[],
  review: WholeReview | null,
): WholeVerdict {
  const count = (wanted: Standing) => verdicts.filter(({ standing }) => standing === wanted).length
  const legsOf = (plays: Plays) => plays.map((play, at) => ({ ...play, document: documents[at] }))
  const problemOf = (wanted: string) => review?.problems.find(({ kind }) => kind === wanted)

  const damaged = outline.levels.filter((entry) => !isOpen(entry)).length
  if (damaged > 0)
    return { ...lost(`${counted(damaged, 'level')} cannot be read`), headline: 'Damaged' }
  const carries = outline.carry.length > 0
  if (!carries && count('bad') > 0) return lost(`${counted(count('bad'), 'level')} cannot be won`)
  if (carries ? !review : verdicts.length < documents.length) {
    const text = `${formatCount(verdicts.length)} of ${counted(documents.length, 'level')} judged`
    return { headline: 'Judging…', text }
  }
  if (review?.winnable === 'no') return lost(problemOf('game-unwinnable')!.message)
  if (review?.winnable === 'unknown') return undecided(problemOf('undecided')!.message)
  if (!review && count('open') > 0) {
    return undecided(`no win was found for ${counted(count('open'), 'level')}`)
  }

  const takesLuck = verdicts.some(({ mayTakeLuck }) => mayTakeLuck)
  const plays = review?.win ?? verdicts.map(({ win }) => ({ ...win!, arrival: null }))
  const common = {
    win: legsOf(plays),
    hasDoubt: review?.isFinal === false || verdicts.some(({ isFinal }) => !isFinal),
  }
  const stranded = problemOf('stranded')
  if (stranded) {
    const text = `it can be won, but ${stranded.message}`
    return {
      ...common,
      standing: 'flawed',
      headline: 'Can strand',
      text,
      stranding: legsOf(stranded.plays!),
    }
  }
  const flawed = verdicts.filter(({ hasError }) => hasError).length
  const buts = [
    takesLuck && 'it may take luck',
    flawed > 0 && `it has an error in ${counted(flawed, 'level')}`,
    problemOf('undecided')?.message,
  ].filter(Boolean)
  return {
    ...common,
    standing: takesLuck || flawed > 0 ? 'flawed' : buts.length > 0 ? 'open' : 'good',
    headline: 'Can be won',
    text: `it can be won from start to finish${buts.length > 0 ? `, but ${buts.join(', and ')}` : ''}`,
  }
}
