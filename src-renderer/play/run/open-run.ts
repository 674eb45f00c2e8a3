import type { Level } from '#core/level/level'
import type { Choosers } from '#core/simulation/chooser'
import { expertsIn, prepareExperts } from '#core/simulation/prepare-experts'
import { layBoard, type Board } from '#core/simulation/state/board'
import { Timeline } from '#core/simulation/timeline/timeline'
import type { Work } from '#core/work'
import { sizeOf } from '../../workspace/background/work-size'
import { chosenHero } from '../../workspace/documents/chosen-hero'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { pace } from '../../edit/long-edits/long-edit'
import { useLayout } from '../../shell/layout-store'
import { watchTool } from './canvas/watch-tool'
import type { Playback } from './playback'
import { playbackOf, runStateOf, showRun, type ShownRun } from './shown-run'

export interface RunRequest extends Pick<ShownRun, 'ending' | 'reseed'> {
  /** The one in the run panel by default. */
  seed?: number
  /** A variant of the document's level on the same grid. Heroes made by `with` keep their colors. */
  level?: Level
  /** The turn to show; `Infinity` is the last. */
  turn?: number
  /** A place in the list of the level that is run. */
  followHero?: number | null
  /** Says which run this is, such as "Worst run". */
  title?: string
  /** Starts it running. */
  play?: boolean
  choosers?: Choosers
  onShown?(playback: Playback): void
}

const openings = new WeakMap<LevelDocument, Promise<void>>()

/** Makes a timeline from the level's board, and hands it to `show`. */
export function setUpRun<Run extends Timeline>(
  document: LevelDocument,
  level: Level,
  begin: (board: Board) => Run,
  show: (timeline: Run) => void,
  steered?: number,
): void {
  const experts = expertsIn(level, steered)
  function* setUp(): Work<Run> {
    const board = yield* layBoard(level)
    yield* prepareExperts(level, board, experts)
    yield
    return begin(board)
  }
  const opening = pace(
    document,
    {
      doing: 'Setting up the run',
      size: experts.length > 0 ? Infinity : sizeOf(level),
      work: setUp(),
    },
    show,
  )
  if (!opening || openings.has(document)) return
  openings.set(document, opening)
  void opening.finally(() => {
    openings.delete(document)
    // If it was canceled, an earlier run may still be shown.
    const state = runStateOf(document)
    state.seed = state.shown?.playback.timeline.now.seed ?? state.seed
  })
}

/** Shows a run on the canvas and in the run panel: at once, unless the level is large. */
export function openRun(document: LevelDocument, request: RunRequest = {}): void {
  const { seed = runStateOf(document).seed, level = document.level, title } = request
  const { choosers, ending, reseed } = request
  // In a tower the view shows one floor, which a hero would walk out of.
  const { followHero = level.floors.length > 1 ? chosenHero(document) : null } = request
  useLayout().showPanel('dock', 'run')
  const begin = (board: Board) => new Timeline(board, seed, { choosers })
  setUpRun(document, level, begin, (timeline) => {
    const playback = showRun(document, timeline, { level, title, ending, reseed, tool: watchTool })
    playback.follow(followHero)
    playback.goTo(request.turn ?? 0)
    if (request.play) playback.run()
    request.onShown?.(playback)
  })
}

/** Acts on the run that is shown, or being set up, or else on a new one. */
export function withRun(document: LevelDocument, act: (playback: Playback) => void): void {
  const actOnShown = () => {
    const playback = playbackOf(document)
    if (playback) act(playback)
  }
  // A failure of the set-up is reported where it began.
  if (openings.has(document)) openings.get(document)!.then(actOnShown, () => {})
  else if (playbackOf(document)) actOnShown()
  else openRun(document, { onShown: act })
}

/** A player's walk belongs to the seed that it began with. */
export function canChangeSeed(document: LevelDocument): boolean {
  const { shown } = runStateOf(document)
  return !shown || shown.tool === watchTool
}

/** A run that is shown starts again with the new seed. */
export function changeSeed(document: LevelDocument, seed: number): void {
  const state = runStateOf(document)
  if (seed === state.seed) return
  state.seed = seed
  // A run that is being set up brings its own seed back.
  const again = () => canChangeSeed(document) && changeSeed(document, seed)
  if (openings.has(document)) return void openings.get(document)!.then(again, () => {})
  if (!state.shown) return
  const { level, playback, reseed } = state.shown
  if (reseed) return reseed(seed)
  openRun(document, { level, followHero: playback.followed, play: playback.isRunning })
}
