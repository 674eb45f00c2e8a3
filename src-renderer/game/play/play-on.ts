// Play goes on from a level that is won to the next, as in the published game.
import { nextTick } from 'vue'
import { setThings } from '#core/edit/describe-changes'
import { arrivalOf, arriveAt } from '#core/game/arrival'
import { outcomeOf } from '../../play/playing/outcome'
import { playOf } from '../../play/playing/play-session'
import { startPlay } from '../../play/playing/start-play'
import { closeRun } from '../../play/run/shown-run'
import type { GameDocument } from '../../workspace/documents/game-document'
import type { LevelDocument } from '../../workspace/documents/level-document'

export function hasWon(document: LevelDocument): boolean {
  const play = playOf(document)?.timeline
  return !!play && !!outcomeOf(play)?.isWon
}

const levelAfter = ({ documents, shown }: GameDocument): LevelDocument | undefined =>
  documents[documents.indexOf(shown) + 1]

/** Leaves any run behind, and waits until the canvas has let go of it. */
export async function goToLevel(game: GameDocument, document: LevelDocument): Promise<void> {
  closeRun(game.shown)
  game.state.page = null
  game.show(document)
  await nextTick()
}

export async function playOn(game: GameDocument): Promise<void> {
  const { now, hero } = playOf(game.shown)!.timeline
  const [arrival, next] = [arrivalOf(now.hero(hero)), levelAfter(game)]
  if (!next) {
    game.state.page = 'ending'
    return
  }
  await goToLevel(game, next)
  startPlay(next, arriveAt(next.level, game.outline.carry, arrival))
}

/** Run, Balance and Tune go by a level's own values, which this makes those of an arrival. */
export function keepArrival(document: LevelDocument): void {
  const { level, levelOnArrival } = document
  document.edit(
    'Give the hero what it arrives with',
    setThings(level, 'heroes', levelOnArrival.heroes),
  )
  document.select(levelOnArrival.heroes.slice(0, 1))
}

export async function playFromStart(game: GameDocument): Promise<void> {
  await goToLevel(game, game.documents[0])
  startPlay(game.shown)
}
