import { watch } from 'vue'
import { arriveAt, type Arrival } from '#core/game/arrival'
import { atBest, solutionLevel } from '#core/analysis/solver/variants'
import { openRun } from '../../play/run/open-run'
import type { Playback } from '../../play/run/playback'
import { activeRun } from '../../play/run/shown-run'
import type { GameDocument } from '../../workspace/documents/game-document'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { goToLevel } from './play-on'

/** One level of a play through a game. */
export interface Leg {
  readonly document: LevelDocument
  readonly arrival: Arrival | null
  readonly script: string
  readonly seed: number
}

const PAUSE_MILLISECONDS = 900

export interface Replay {
  readonly title: string
  /** Is said after the last level. */
  readonly ending?: string
  /** As a proof goes by. */
  readonly hasBestRolls?: boolean
}

/** Runs each in turn, for as long as nothing else is done. */
export async function replayLegs(
  game: GameDocument,
  [leg, ...later]: readonly Leg[],
  replay: Replay,
): Promise<void> {
  const { document, arrival, script, seed } = leg
  const goOnAfter = (playback: Playback) => {
    const stop = watch(
      [() => activeRun()?.playback === playback, () => playback.isAtEnd],
      ([isShown, isAtEnd], _, onCleanup) => {
        if (!isShown) return stop()
        if (!isAtEnd) return
        const timer = setTimeout(() => replayLegs(game, later, replay), PAUSE_MILLISECONDS)
        onCleanup(() => clearTimeout(timer))
      },
      { immediate: true },
    )
  }
  if (game.indexOf(document) < 0) return
  await goToLevel(game, document)
  const arrived = arriveAt(document.level, game.outline.carry, arrival)
  const level = replay.hasBestRolls ? atBest(arrived) : arrived
  const rolls = level === arrived ? '' : ', with the best rolls'
  openRun(document, {
    level: solutionLevel(level, 0, script),
    seed,
    title: `${replay.title}, level ${game.indexOf(document) + 1}${rolls}`,
    followHero: 0,
    play: true,
    ...(later.length > 0 ? { onShown: goOnAfter } : { ending: replay.ending }),
  })
}
