import type { Feature } from '../features'
import { offerOverlays } from '../overlays/shown-overlay'
import { balanceCommands } from './commands'
import { ODDS_OVERLAYS } from './odds-overlays'
import BalancePanel from './panel/BalancePanel.vue'
import BalanceToolbar from './panel/BalanceToolbar.vue'

export default {
  dockPanels: [
    {
      id: 'balance',
      title: 'Balance',
      order: 20,
      component: BalancePanel,
      toolbar: BalanceToolbar,
    },
  ],
  commands: balanceCommands,
  start: () => offerOverlays(ODDS_OVERLAYS),
} satisfies Feature
