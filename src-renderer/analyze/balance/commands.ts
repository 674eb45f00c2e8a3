import {
  ChartSpline,
  CircleStop,
  Crosshair,
  FileDown,
  HeartCrack,
  Play,
  TrendingDown,
} from '@lucide/vue'
import { onDocument, type Command } from '../../ui/commands/command'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { chooseOverlay } from '../../workspace/overlays/shown-overlay'
import { balanceOf, showView, useLive } from './balance-state'
import { exportCsv } from './export-csv'
import { DEATHS } from './odds-overlays'
import { replay, replayableOdds, replayPointedDeath } from './replay'
import { viewsFor } from './views'

export const BALANCE_MENU: Command['menu'] = ['Run', 40, 'Balance']

export const EXAMPLES = { best: 'Best', typical: 'Typical', worst: 'Worst' } as const

export const hasHeroes = (document: LevelDocument) => balanceOf(document).hasHeroes

/** Shows the panel, in a view that has the headline. */
export function showOdds(document: LevelDocument): void {
  const view = viewsFor(document).find(({ id }) => id === balanceOf(document).view)
  showView(document, view?.columns ? view.id : 'odds')
}

const replayExample = (example: keyof typeof EXAMPLES) =>
  onDocument({
    id: `balance.${example}`,
    label: `Replay ${example === 'typical' ? 'a' : 'the'} ${EXAMPLES[example]} Run`,
    icon: Play,
    menu: BALANCE_MENU,
    enabled: (document) => !!replayableOdds(document),
    run(document) {
      const seed = replayableOdds(document)!.report.examples[example]
      return replay(document, seed, `${EXAMPLES[example]} run`)
    },
  })

export function balanceCommands(): Command[] {
  return [
    onDocument({
      id: 'balance.run',
      label: 'Run Batch',
      icon: Play,
      keys: ['Ctrl+Shift+B'],
      menu: BALANCE_MENU,
      worksInFields: true,
      enabled: hasHeroes,
      run(document) {
        showOdds(document)
        balanceOf(document).run()
      },
    }),
    onDocument({
      id: 'balance.stop',
      label: 'Stop Batch',
      icon: CircleStop,
      menu: BALANCE_MENU,
      enabled: (document) => balanceOf(document).isBusy,
      run: (document) => balanceOf(document).stop(),
    }),
    {
      id: 'balance.live',
      label: 'Live Balance',
      menu: BALANCE_MENU,
      checked: () => useLive().value,
      run: () => (useLive().value = !useLive().value),
    },
    ...(['best', 'typical', 'worst'] as const).map(replayExample),
    onDocument({
      id: 'balance.replayDeath',
      label: 'Replay a Death',
      icon: Crosshair,
      keys: ['K'],
      menu: BALANCE_MENU,
      enabled: (document) => !!replayableOdds(document)?.report.deaths.length,
      run(document) {
        chooseOverlay(document, DEATHS)
        replayPointedDeath(document)
      },
    }),
    onDocument({
      id: 'balance.why',
      label: 'Why They Die',
      icon: HeartCrack,
      menu: BALANCE_MENU,
      enabled: hasHeroes,
      run: (document) => showView(document, 'why'),
    }),
    onDocument({
      id: 'balance.floors',
      label: 'Difficulty Curve',
      icon: TrendingDown,
      menu: BALANCE_MENU,
      enabled: (document) => hasHeroes(document) && document.level.floors.length > 0,
      run: (document) => showView(document, 'floors'),
    }),
    onDocument({
      id: 'balance.sweep',
      label: 'Sweep a Number',
      icon: ChartSpline,
      menu: BALANCE_MENU,
      enabled: hasHeroes,
      run: (document) => showView(document, 'sweep'),
    }),
    onDocument({
      id: 'balance.exportCsv',
      label: 'Export Runs as CSV…',
      icon: FileDown,
      menu: BALANCE_MENU,
      enabled: hasHeroes,
      run: exportCsv,
    }),
  ]
}
