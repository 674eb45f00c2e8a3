import type { Feature } from '../../features'
import { offerOverlays } from '../../workspace/overlays/shown-overlay'
import { baselineCommands } from './baseline/commands'
import { DIFFERENCE } from './baseline/difference-overlay'
import { balanceCommands } from './commands'
import { ODDS_OVERLAYS } from './odds-overlays'
import BalancePanel from './panel/BalancePanel.vue'
import BalanceToolbar from './panel/BalanceToolbar.vue'
import FloorsView from './panel/FloorsView.vue'
import HeroesView from './panel/HeroesView.vue'
import SweepView from './sweep/SweepView.vue'
import { offerBalanceViews, type BalanceView } from './views'
import WhyView from './why/WhyView.vue'

const VIEWS: BalanceView[] = [
  {
    id: 'odds',
    label: 'Odds',
    title: 'The odds of the level as it is',
    order: 10,
    component: HeroesView,
    columns: 'minmax(450px, 12fr) minmax(170px, 10fr) minmax(170px, 5fr)',
  },
  {
    id: 'why',
    label: 'Why',
    title: 'What each monster and trap does, and the odds without it',
    order: 30,
    component: WhyView,
    columns: 'minmax(480px, 14fr) minmax(260px, 13fr)',
  },
  {
    id: 'floors',
    label: 'Floors',
    title: 'How many get to each floor, and with what health',
    order: 40,
    component: FloorsView,
    columns: 'minmax(360px, 10fr) minmax(260px, 12fr) minmax(170px, 5fr)',
    isOffered: ({ level }) => level.floors.length > 0,
  },
  {
    id: 'sweep',
    label: 'Sweep',
    title: 'The odds for each value of one number',
    order: 50,
    component: SweepView,
  },
]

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
  commands: () => [...balanceCommands(), ...baselineCommands()],
  start() {
    offerOverlays([...ODDS_OVERLAYS, DIFFERENCE])
    offerBalanceViews(VIEWS)
  },
} satisfies Feature
