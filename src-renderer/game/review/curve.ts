import { computed, proxyRefs, shallowRef } from 'vue'
import type { LevelOdds } from '#core/game/odds'
import { playerName, type BehaviorPlayer } from '#core/level/player'
import { tablePlayers } from '#core/players/table'
import { GLANCE_WORK, pauseBeforeLongWork } from '../../analyze/answers/live-answer'
import { useLayout } from '../../shell/layout-store'
import { copyFor } from '../../workspace/background/hand-over'
import { watchWork } from '../../workspace/background/watch-work'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { perGame } from '../../workspace/documents/per-document'
import { stateToWorkOn, useGameWorker, useRefresh } from './game-work'
import { verdictsOf } from './verdicts'

interface Measured {
  /** All that went into it. */
  readonly asked: string
  readonly par: number | null
  /** By the player's name. */
  readonly odds: ReadonlyMap<string, LevelOdds>
}

const FIRST_PLAYERS = ['runner', 'cautious', 'explorer']
const PAR_WORK = 3 * GLANCE_WORK

/** A game's difficulty curve. It is worked out while it is in sight, and only where it has changed. */
export const curveOf = perGame((game) => {
  const view = shallowRef<'curve' | 'people'>('curve')
  const chosen = shallowRef(FIRST_PLAYERS)
  const measured = new WeakMap<LevelDocument, Measured>()
  const { track, refresh } = useRefresh()
  const inWorker = useGameWorker()
  const attempts = shallowRef(0)

  /** The behaviors in any level's table of players. */
  const offered = computed(() => {
    const byName = new Map<string, BehaviorPlayer>()
    for (const { level } of game.documents) {
      if (byName.size > 0 && level.players.length + level.targets.length === 0) continue
      for (const player of tablePlayers(level)) {
        if (player.kind === 'behavior') byName.set(playerName(player), player)
      }
    }
    return byName
  })
  const names = computed(() =>
    [...offered.value.keys()].filter((name) => chosen.value.includes(name)),
  )

  async function measureAll(_: unknown, signal: AbortSignal): Promise<void> {
    await pauseBeforeLongWork(signal)
    const { carry } = game.outline
    let before: Measured | undefined
    for (const document of game.documents) {
      const players = names.value.map((name) => ({
        player: offered.value.get(name)!,
        arrivals: before?.odds.get(name)?.arrivals ?? [],
      }))
      const request = { carry, arrival: document.state.arrival ?? null, players, work: PAR_WORK }
      const asked = JSON.stringify([document.history.state, request])
      if (measured.get(document)?.asked !== asked) {
        const { par, odds } = await inWorker(signal, (jobs) =>
          jobs.measure(copyFor(document.level), request),
        )
        const named = odds.map((one, at) => [playerName(players[at].player), one] as const)
        measured.set(document, { asked, par, odds: new Map(named) })
        void refresh()
      }
      before = measured.get(document)
    }
  }

  const status = watchWork(() => {
    const state = stateToWorkOn(game)
    if (state === null || view.value !== 'curve' || !useLayout().isShowing('dock', 'game'))
      return null
    return [state, names.value, verdictsOf(game).review !== null, attempts.value].join()
  }, measureAll)

  /** For each level in order, if it has been measured. */
  const points = computed(() => {
    track()
    return game.documents.map((document) => {
      const { par, odds } = measured.get(document) ?? {}
      // As in the published game, any win stands in where no shortest one was found.
      return { odds, par: par ?? verdictsOf(game).ofLevel(document)?.win?.script.length }
    })
  })

  return proxyRefs({ view, chosen, offered, names, points, status, retry: () => attempts.value++ })
})
