import { Crosshair } from '@lucide/vue'
import { onDocument } from '../../ui/commands/command'
import { useDocuments } from '../../workspace/documents/documents-store'
import type { LevelDocument } from '../../workspace/documents/level-document'
import type { Feature } from '../../features'
import { offerOverlays, overlayKindOf } from '../../workspace/overlays/shown-overlay'
import { ANSWER_OVERLAYS } from './answer-overlays'
import { pickDistanceSource, pickPathEnds } from './picked-cells'
import ProblemsPanel from './ProblemsPanel.vue'
import ProblemsToolbar from './ProblemsToolbar.vue'
import { reviewOf } from './review'

function problemCount(): number | undefined {
  const { active } = useDocuments()
  return active ? reviewOf(active).problems.length : undefined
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
