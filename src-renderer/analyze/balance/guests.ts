import { isPuzzle } from '#core/level/is-puzzle'
import type { Level } from '#core/level/level'
import type { Player } from '#core/level/player'
import { tablePlayers } from '#core/players/table'
import type { BatchReport } from '#core/simulation/batch/report'
import { proxyRefs, shallowRef } from 'vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { perDocument } from '../../workspace/documents/per-document'
import type { RunRequest } from '../../play/run/open-run'

/** A player who is in a tab's table but not in its level, as a strategy is. */
export interface Guest {
  readonly id: string
  readonly player: Player
  /** Figures of another edition are stale, though the name is the same. */
  readonly edition: number
  /** Its runs cannot be played on the window's thread, so it shows them itself. */
  replay(request: RunRequest): Promise<void>
}

export const guestsOf = perDocument(() => {
  const all = shallowRef<readonly Guest[]>([])
  let edition = 0
  return proxyRefs({
    all,
    find: (player: Player | null) => all.value.find((guest) => guest.player === player),
    /** In place of the one with its id, if there is one. */
    admit(guest: Omit<Guest, 'edition'>): void {
      const place = all.value.findIndex(({ id }) => id === guest.id)
      const admitted = { ...guest, edition: ++edition }
      all.value = place < 0 ? [...all.value, admitted] : all.value.with(place, admitted)
    },
    dismiss: (id: string) => void (all.value = all.value.filter((guest) => guest.id !== id)),
  })
})

/** A seeker that has no way steps at random, and so wins a small puzzle now and then. */
export const hardlyWins = ({ headline }: BatchReport, level: Level): boolean =>
  isPuzzle(level) ? headline.mean < 0.25 : headline.mean === 0

/** Whether the other players were seen hardly ever to win a tab's level. */
export const needsExpert = perDocument(() => shallowRef(false))

/** The rows of a tab's table of players. */
export const playersOf = (document: LevelDocument): Player[] => [
  ...guestsOf(document).all.map(({ player }) => player),
  ...tablePlayers(document.level, needsExpert(document).value),
]
