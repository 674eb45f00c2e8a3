import { Crosshair, Lightbulb } from '@lucide/vue'
import { onDocument } from '../commands/command'
import { useDocuments } from '../documents/documents-store'
import type { LevelDocument } from '../documents/level-document'
import type { Feature } from '../features'
import { offerOverlays, overlayKindOf } from '../overlays/shown-overlay'
import { useLayout } from '../shell/layout-store'
import { ANSWER_OVERLAYS } from './answer-overlays'
import { pickDistanceSource, pickPathEnds } from './picked-cells'
import { problemsOf } from './problems'
import ProblemsPanel from './ProblemsPanel.vue'
import ProblemsToolbar from './ProblemsToolbar.vue'
import { solverOf } from './solver-state'

function problemCount(): number | undefined {
  const { active } = useDocuments()
  return active ? problemsOf(active).last?.answer.length : undefined
}

const showing = (id: string) => (document: LevelDocument) => overlayKindOf(document)?.id === id

export default {
  dockPanels: [
    {
      id: 'problems',
      title: 'Problems',
      order: 30,
      component: ProblemsPanel,
      toolbar: ProblemsToolbar,
      badge: problemCount,
    },
  ],
  commands: () => [
    onDocument({
      id: 'answers.solve',
      label: 'Solve',
      icon: Lightbulb,
      keys: ['Ctrl+Shift+L'],
      menu: ['Run', 40],
      enabled: ({ level }) => level.heroes.length > 0,
      run(document) {
        useLayout().showPanel('dock', 'problems')
        solverOf(document).run()
      },
    }),
    onDocument({
      id: 'answers.pickPath',
      label: 'Pick Path Ends',
      icon: Crosshair,
      enabled: showing('path'),
      run: pickPathEnds,
    }),
    onDocument({
      id: 'answers.pickSource',
      label: 'Measure From',
      icon: Crosshair,
      enabled: showing('distance'),
      run: pickDistanceSource,
    }),
  ],
  start: () => offerOverlays(ANSWER_OVERLAYS),
} satisfies Feature
