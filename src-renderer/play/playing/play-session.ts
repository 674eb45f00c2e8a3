import type { Position } from '#core/maze/cell'
import { Play, type Move } from '#core/simulation/timeline/play'
import type { LevelDocument } from '../../workspace/documents/level-document'
import type { UndoTarget } from '../../workspace/documents/undo-target'
import type { Playback } from '../run/playback'
import { playbackOf } from '../run/shown-run'
import { describeTurn } from '../run/wording'
import { announce } from '../../ui/notices'
import { outcomeOf } from './outcome'
import { refusalOf } from './refusal'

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
  const sentences = [
    outcomeOf(timeline)?.title,
    refusalOf(timeline)?.sentence,
    describeTurn(timeline),
    fate === 'alive' && status,
  ]
  announce(sentences.filter(Boolean).join('. '))
}

export function takeTurn(playback: Playback<Play>, move: Move): void {
  const { timeline } = playback
  if (playback.followed !== timeline.hero) playback.follow(timeline.hero)
  if (timeline.move(move)) playback.catchUp({ stepped: true })
  announcePlay(playback)
}

export function takeBack(playback: Playback<Play>): void {
  if (playback.timeline.takeBack()) playback.catchUp({ stepped: false })
  announcePlay(playback)
}

function makeAgain(playback: Playback<Play>): void {
  const { turn, script, nextMove } = playback.timeline
  // A walk that was only rewound keeps its later moves.
  if (turn >= script.length) return takeTurn(playback, nextMove!)
  playback.step()
  announcePlay(playback)
}

/** In play, Undo and Redo act on the walk: an edit would end it. */
export function walkAsUndoTarget(document: LevelDocument): UndoTarget | null {
  const playback = playOf(document)
  if (!playback) return null
  const { turn, nextMove } = playback.timeline
  return {
    undo: turn > 0 ? () => takeBack(playback) : null,
    redo: nextMove && (() => makeAgain(playback)),
  }
}
