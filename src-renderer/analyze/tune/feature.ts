import { LIMITS } from '#core/limits'
import { Flag, Plus, SlidersHorizontal, Square } from '@lucide/vue'
import { showView } from '../balance/balance-state'
import { BALANCE_MENU, hasHeroes } from '../balance/commands'
import { offerBalanceViews } from '../balance/views'
import { onDocument } from '../../ui/commands/command'
import type { LevelDocument } from '../../workspace/documents/level-document'
import type { Feature } from '../../features'
import { addTarget } from './edit-targets'
import { drawChanges } from './marks'
import { targetsOf } from './targets-state'
import { tunerOf } from './tune-state'
import TuneView from './TuneView.vue'

const isBusy = (document: LevelDocument) => tunerOf(document).status.isBusy

function targetsBadge(document: LevelDocument) {
  const { metCount, rows } = targetsOf(document)
  if (metCount === null) return undefined
  return { text: `${metCount}/${rows.length}`, title: `Targets met: ${metCount} of ${rows.length}` }
}

export default {
  layers: [
    {
      order: 76,
      draw(frame, document) {
        const { preview } = tunerOf(document)
        if (preview && !frame.scene) drawChanges(frame, preview.level, preview.changes)
      },
    },
  ],
  commands: () => [
    onDocument({
      id: 'tune.addTarget',
      label: 'Add a Target',
      icon: Plus,
      menu: BALANCE_MENU,
      enabled: (document) => hasHeroes(document) && document.level.targets.length < LIMITS.targets,
      run(document) {
        showView(document, 'tune')
        addTarget(document)
      },
    }),
    onDocument({
      id: 'tune.run',
      label: 'Tune to the Targets',
      icon: SlidersHorizontal,
      menu: BALANCE_MENU,
      enabled: (document) => !isBusy(document) && !tunerOf(document).obstacle,
      run(document) {
        showView(document, 'tune')
        tunerOf(document).run()
      },
    }),
    onDocument({
      id: 'tune.finish',
      label: 'Finish Tuning with the Best So Far',
      icon: Flag,
      enabled: isBusy,
      run: (document) => tunerOf(document).finishNow(),
    }),
    onDocument({
      id: 'tune.cancel',
      label: 'Cancel Tuning',
      icon: Square,
      enabled: isBusy,
      run: (document) => tunerOf(document).cancel(),
    }),
  ],
  start: () =>
    offerBalanceViews([
      {
        id: 'tune',
        label: 'Tune',
        title: 'Set targets, and look for changes that meet them',
        order: 60,
        component: TuneView,
        badge: targetsBadge,
      },
    ]),
} satisfies Feature
