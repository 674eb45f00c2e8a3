import { isStrategyName } from '#core/strategies/read-strategy'
import type { Feature } from '../../features'
import { offerOpener } from '../../files/open'
import CodePanel from './CodePanel.vue'
import { showCode, strategyCommands } from './commands'
import { drawMarks } from './draw-marks'
import StrategyChip from './StrategyChip.vue'
import { openStrategy } from './strategy-files'

export default {
  sidePanels: [{ id: 'code', title: 'Code', order: 90, component: CodePanel, isTucked: true }],
  statusItems: [StrategyChip],
  // Over the fog, since a strategy may mark what it has not seen, and under heroes.
  layers: [{ order: 39.5, draw: drawMarks }],
  commands: strategyCommands,
  help: [{ section: 'Classroom', label: 'Save a strategy', keys: 'Ctrl+S in the code editor' }],
  start: () =>
    offerOpener({ takes: isStrategyName, open: (file) => openStrategy(file).then(showCode) }),
} satisfies Feature
