import { onDocument } from '../../ui/commands/command'
import { FOLDS } from '../../ui/commands/folds'
import type { Feature } from '../../features'
import { floorInView, showFloorAt } from '../../edit/floors/show-floor'
import { openDialog } from '../../ui/dialogs'
import GoToDialog from './GoToDialog.vue'
import MiniMap from './MiniMap.vue'
import type { Position } from '#core/maze/cell'
import { useCanvas } from '../canvas/canvas-store'
import { describeCell } from '../canvas/describe-cell'
import { announce } from '../../ui/notices'

export default {
  canvasWidgets: [MiniMap],
  commands: () => [
    onDocument({
      id: 'view.goTo',
      label: 'Go to Cell…',
      keys: ['Ctrl+L'],
      menu: FOLDS.going,
      async run(document) {
        const cell = await openDialog<Position>(GoToDialog, { maze: document.level.maze })
        if (!cell) return
        if (floorInView(document) >= 0) showFloorAt(document, cell)
        useCanvas().showCell(document, cell)
        useCanvas().focus()
        announce(describeCell(document, cell, false))
      },
    }),
  ],
} satisfies Feature
