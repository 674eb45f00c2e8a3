import { setSettings, setThings } from '#core/edit/describe-changes'
import { counted } from '#core/formats/wording'
import type { Position } from '#core/maze/cell'
import { Play, type Move } from '#core/simulation/timeline/play'
import type { LevelDocument } from '../documents/level-document'
import type { Playback } from '../run/playback'
import { closeRun, playbackOf, shownRunOf } from '../run/shown-run'
import { describeTurn } from '../run/wording'
import { announce, notify } from '../ui/notices'

/** The run that a document shows, if a player steers it. */
export function playOf(document: LevelDocument): Playback<Play> | null {
  const playback = playbackOf(document)
  return playback?.recorded instanceof Play ? (playback as Playback<Play>) : null
}

export const playerPlace = ({ timeline }: Playback<Play>): Position =>
  timeline.now.hero(timeline.hero)

export function announcePlay({ timeline }: Playback<Play>): void {
  const { name, x, y, health, wallet, fate } = timeline.now.hero(timeline.hero)
  const status = `${name} is at (${x}, ${y}) with ${health} health and ${wallet} gold`
  announce(fate === 'alive' ? `${describeTurn(timeline)}. ${status}` : describeTurn(timeline))
}

export function takeTurn(playback: Playback<Play>, move: Move): void {
  if (playback.timeline.move(move)) playback.catchUp({ stepped: true })
  announcePlay(playback)
}

export function takeBack(playback: Playback<Play>): void {
  const { timeline } = playback
  // A walk that was rewound is kept whole until the next move takes another way.
  if (timeline.turn < timeline.script.length) playback.goTo(timeline.turn - 1)
  else if (timeline.takeBack()) playback.catchUp({ stepped: false })
  announcePlay(playback)
}

/** One edit, after which the run's seed replays the walk. A stand-in joins the level. */
export function keepAsScript(document: LevelDocument, { timeline }: Playback<Play>): void {
  const { hero, rules } = timeline.kept()
  const heroes = shownRunOf(document)!.level.heroes.with(timeline.hero, hero)
  const { level } = document
  closeRun(document)
  document.edit('Keep Walk as Script', [
    ...setThings(level, 'heroes', heroes),
    ...setSettings(level, { rules }),
  ])
  document.select([hero])
  const moves = counted(hero.script.length, 'move')
  notify(
    `${hero.name} now follows a script of ${moves}. Run replays it with seed ${timeline.now.seed}.`,
  )
}
