import type { Level } from '#core/level/level'
import type { Timeline } from '#core/simulation/timeline/timeline'
import type { Frame } from '#drawing/frame'
import { shallowReactive } from 'vue'
import type { Layer } from '../../workspace/canvas/parts'
import type { Tool } from '../../workspace/canvas/tool'
import { useDocuments } from '../../workspace/documents/documents-store'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { perDocument } from '../../workspace/documents/per-document'
import { Playback } from './playback'

/** A run that the canvas and the run panel show in place of the level at rest. */
export interface ShownRun {
  readonly playback: Playback
  /** The document's level, or a variant of it on the same grid. */
  readonly level: Level
  readonly title?: string
  /** Is said on its last turn, in place of why the rules ended it. */
  readonly ending?: string
  /** Shows it with another seed, where playing its level again would not. */
  reseed?(seed: number): void
  /** Has the canvas meanwhile, so that no click edits. */
  readonly tool: Tool
  /** Each hero's place in the document's list, which gives it its color and number. */
  readonly listPlaces: readonly number[]
}

/** The seed of a tab's next run, and the run that it shows, until an edit. */
export const runStateOf = perDocument((document) => {
  const state = shallowReactive({ seed: 1, shown: null as ShownRun | null })
  document.onChanges(() => (state.shown = null))
  return state
})

export const shownRunOf = (document: LevelDocument): ShownRun | null => runStateOf(document).shown

export const runLayer = (order: number, draw: (frame: Frame, run: ShownRun) => void): Layer => ({
  order,
  draw(frame, document) {
    const run = shownRunOf(document)
    if (run) draw(frame, run)
  },
})

export const playbackOf = (document: LevelDocument): Playback | undefined =>
  shownRunOf(document)?.playback

export function activeRun(): ShownRun | null {
  const { active } = useDocuments()
  return active && shownRunOf(active)
}

export function showRun(
  document: LevelDocument,
  timeline: Timeline,
  details: Pick<ShownRun, 'level' | 'title' | 'tool' | 'ending' | 'reseed'>,
): Playback {
  const playback = new Playback(timeline, details.level.width)
  const placesById = new Map(document.level.heroes.map(({ id }, place) => [id, place]))
  const listPlaces = details.level.heroes.map(({ id }, index) => placesById.get(id) ?? index)
  const shown = { ...details, playback, listPlaces }
  Object.assign(runStateOf(document), { seed: timeline.now.seed, shown })
  return playback
}

export function closeRun(document: LevelDocument): void {
  runStateOf(document).shown = null
}
