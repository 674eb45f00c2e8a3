import { watch } from 'vue'
import { arriveAt, type Arrival } from '#core/game/arrival'
import { solutionLevel } from '#core/analysis/solver/variants'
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

/** Runs each in turn, for as long as nothing else is done. `ending` is said after the last. */
export async function replayLegs(
  game: GameDocument,
  title: string,
  [leg, ...later]: readonly Leg[],
  ending?: string,
): Promise<void> {
  const { document, arrival, script, seed } = leg
  const goOnAfter = (playback: Playback) => {
    const stop = watch(
      [() => activeRun()?.playback === playback, () => playback.isAtEnd],
      ([isShown, isAtEnd], _, onCleanup) => {
        if (!isShown) return stop()
        if (!isAtEnd) return
        const timer = setTimeout(() => replayLegs(game, title, later, ending), PAUSE_MILLISECONDS)
        onCleanup(() => clearTimeout(timer))
      },
      { immediate: true },
    )
  }
  if (game.indexOf(document) < 0) return
  await goToLevel(game, document)
  openRun(document, {
    level: solutionLevel(arriveAt(document.level, game.outline.carry, arrival), 0, script),
    seed,
    title: `${title}, level ${game.indexOf(document) + 1}`,
    followHero: 0,
    play: true,
    ...(later.length > 0 ? { onShown: goOnAfter } : { ending }),
  })
}
