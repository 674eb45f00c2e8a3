import type { Position } from '#core/maze/cell'
import { Play, type Move } from '#core/simulation/timeline/play'
import type { LevelDocument } from '../documents/level-document'
import type { Playback } from '../run/playback'
import { playbackOf } from '../run/shown-run'
import { describeTurn } from '../run/wording'
import { announce } from '../ui/notices'

/** The run that a document shows, if a player steers it. */
export function playOf(document: LevelDocument): Playback<Play> | null {
  const playback = playbackOf(document)
  return playback?.recorded instanceof Play ? (playback as Playback<Play>) : null
}

export const playerPlace = ({ timeline }: Playback<Play>): Position =>
  timeline.now.hero(timeline.hero)

function announcePlay({ timeline }: Playback<Play>): void {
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
