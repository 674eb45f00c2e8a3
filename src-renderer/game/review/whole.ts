import { counted } from '#core/wording'
import { formatCount } from '#core/limits'
import { isOpen, type GameDocument } from '../../workspace/documents/game-document'
import type { LevelDocument } from '../../workspace/documents/level-document'
import type { Leg } from '../play/replay'
import type { LevelVerdict, Standing } from './standing'

export interface WholeVerdict {
  /** Undefined while it is being judged. */
  readonly standing?: Standing
  readonly headline: string
  readonly text: string
  /** Whether a longer search would say the same. */
  readonly isFinal: boolean
  readonly win?: readonly Leg[]
  /** Wins after which the rest is impossible. */
  readonly stranding?: readonly Leg[]
}

/** Where nothing is carried, a game can be won if each of its levels can. */
export function wholeOf(
  game: GameDocument,
  ofLevel: (document: LevelDocument) => LevelVerdict | undefined,
): WholeVerdict {
  const damaged = game.outline.levels.filter((entry) => !isOpen(entry)).length
  if (damaged > 0) {
    const text = `${counted(damaged, 'level')} cannot be read`
    return { standing: 'bad', headline: 'Damaged', text, isFinal: true }
  }
  const { documents } = game
  const verdicts = documents.flatMap((document) => ofLevel(document) ?? [])
  const count = (wanted: Standing) => verdicts.filter(({ standing }) => standing === wanted).length
  if (count('bad') > 0) {
    const text = `${counted(count('bad'), 'level')} cannot be won`
    return { standing: 'bad', headline: 'Cannot be won', text, isFinal: true }
  }
  if (verdicts.length < documents.length) {
    const text = `${formatCount(verdicts.length)} of ${counted(documents.length, 'level')} judged`
    return { headline: 'Judging…', text, isFinal: true }
  }
  const isFinal = verdicts.every(({ isFinal }) => isFinal)
  if (count('open') > 0) {
    const text = `no sure win was found for ${counted(count('open'), 'level')}`
    return { standing: 'open', headline: 'Undecided', text, isFinal }
  }
  const win = verdicts.every(({ win }) => win)
    ? documents.map((document, at) => ({ document, arrival: null, ...verdicts[at].win! }))
    : undefined
  if (!win) {
    return {
      standing: 'flawed',
      headline: 'Takes luck',
      text: 'it can be won only with lucky rolls',
      isFinal,
    }
  }
  const flaws =
    count('flawed') > 0 ? `, but has an error in ${counted(count('flawed'), 'level')}` : ''
  const text = `it can be won from start to finish${flaws}`
  return { standing: flaws ? 'flawed' : 'good', headline: 'Can be won', text, isFinal, win }
}
