import { Gamepad2, RotateCcw, ScrollText, Undo } from '@lucide/vue'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import { onDocument } from '../../ui/commands/command'
import { FOLDS } from '../../ui/commands/folds'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { divertUndo } from '../../workspace/documents/undo-target'
import type { Feature } from '../../features'
import { shownRunOf } from '../run/shown-run'
import { keepAsScript, offerLeftWalks, walkOf } from './keep-walk'
import { refusalLayer } from './refusal-layer'
import { handlePlayKey } from './play-keys'
import { playOf, takeBack, walkAsUndoTarget } from './play-session'
import PlayOutcome from './PlayOutcome.vue'
import { startPlay } from './start-play'

const hasWalked = (document: LevelDocument) => walkOf(shownRunOf(document)) !== null

export default {
  canvasWidgets: [PlayOutcome],
  layers: [refusalLayer],
  commands: () => [
    onDocument({
      id: 'play.start',
      label: 'Play as the Hero',
      icon: Gamepad2,
      keys: ['F7'],
      menu: ['Run', 30],
      enabled: (document) => !playOf(document),
      run: startPlay,
    }),
    onDocument({
      id: 'play.takeBack',
      label: 'Take Back a Turn',
      icon: Undo,
      keys: ['Backspace'],
      menu: FOLDS.playing,
      enabled: (document) => !!walkAsUndoTarget(document)?.undo,
      run: (document) => takeBack(playOf(document)!),
    }),
    onDocument({
      id: 'play.again',
      label: 'Play Again',
      icon: RotateCcw,
      keys: ['Ctrl+F7'],
      menu: FOLDS.playing,
      enabled: hasWalked,
      run(document) {
        // Only rewound, so that the walk can be kept or redone until the next move.
        playOf(document)!.goTo(0)
        useCanvas().focus()
      },
    }),
    onDocument({
      id: 'play.keep',
      label: 'Keep Walk as Script',
      icon: ScrollText,
      keys: ['Shift+F7'],
      menu: FOLDS.playing,
      enabled: hasWalked,
      run: (document) => keepAsScript(document, shownRunOf(document)!),
    }),
  ],
  help: [
    { section: 'Run', label: 'Move, in play', keys: 'W A S D, Arrows' },
    { section: 'Run', label: 'Wait a turn, in play', keys: '.' },
  ],
  start() {
    addEventListener('keydown', handlePlayKey, { capture: true })
    divertUndo(walkAsUndoTarget)
    offerLeftWalks()
  },
} satisfies Feature
