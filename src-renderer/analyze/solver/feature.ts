import { Lightbulb, Search } from '@lucide/vue'
import { fatalPlaceOf } from '../answers/show-place'
import { onDocument } from '../../ui/commands/command'
import { FOLDS } from '../../ui/commands/folds'
import type { Feature } from '../../features'
import { offerOverlays } from '../../workspace/overlays/shown-overlay'
import { useLayout } from '../../shell/layout-store'
import { adviceOf } from './advice-state'
import AdviceBar from './AdviceBar.vue'
import { drawFatalPlace, drawHint } from '../answers/draw-marks'
import { PROGRESSION } from './progression-overlay'
import { LOST_CELLS, NEEDLESS } from './puzzle-overlays'
import { solverOf } from './solver-state'
import SolverPanel from './SolverPanel.vue'
import SolverToolbar from './SolverToolbar.vue'
import VerdictChip from './VerdictChip.vue'

export default {
  dockPanels: [
    { id: 'solver', title: 'Solver', order: 35, component: SolverPanel, toolbar: SolverToolbar },
  ],
  statusItems: [VerdictChip],
  banners: [AdviceBar],
  layers: [
    {
      order: 72,
      draw(frame, document) {
        const fatalPlace = fatalPlaceOf(document)
        if (fatalPlace) drawFatalPlace(frame, fatalPlace)
        drawHint(frame, adviceOf(document).steps)
      },
    },
  ],
  commands: () => [
    onDocument({
      id: 'solver.solve',
      label: 'Solve',
      icon: Search,
      keys: ['Ctrl+Shift+L'],
      menu: ['Run', 40],
      enabled: ({ level }) => level.heroes.length > 0,
      run(document) {
        useLayout().showPanel('dock', 'solver')
        solverOf(document).searchLonger()
      },
    }),
    onDocument({
      id: 'solver.hint',
      label: 'Hint',
      icon: Lightbulb,
      keys: ['F3'],
      menu: FOLDS.playing,
      enabled: (document) => adviceOf(document).canAsk,
      run: (document) => adviceOf(document).ask(),
    }),
  ],
  start: () => offerOverlays([PROGRESSION, LOST_CELLS, NEEDLESS]),
} satisfies Feature
