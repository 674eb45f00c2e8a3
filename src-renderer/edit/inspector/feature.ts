import { isPuzzleKind } from '#core/level/is-puzzle'
import { KINDS, type ThingKind } from '#core/mechanics/kinds'
import { capitalize } from '#core/wording'
import { Plus } from '@lucide/vue'
import { computed, h, nextTick, watch } from 'vue'
import { onDocument, type Command } from '../../ui/commands/command'
import { FOLDS } from '../../ui/commands/folds'
import { useDocuments } from '../../workspace/documents/documents-store'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { underWay } from '../../workspace/documents/under-way'
import type { Feature, Panel } from '../../features'
import { host } from '../../workspace/host'
import { KIND_ORDER, KIND_VIEWS } from '../kinds/kinds'
import { addInView } from '../placement/actions'
import { offersPuzzles } from '../palette/puzzle-tools'
import { useLayout } from '../../shell/layout-store'
import { finishTyping, isTyping } from '../../ui/typing'
import { lastHeroOf } from './last-hero'
import LevelPanel from './LevelPanel.vue'
import { otherKindsOf, panelOf, SHARED_PANEL } from './other-kinds'
import OtherThingsPanel from './OtherThingsPanel.vue'
import ThingPanel from './ThingPanel.vue'
import { unfolded } from './unfolded'

const thingPanel = (kind: ThingKind, order: number): Panel => ({
  id: kind,
  title: capitalize(kind),
  order,
  component: ({ document }: { document: LevelDocument }) => h(ThingPanel, { document, kind }),
})

const sharedTitle = computed(() => {
  const { active } = useDocuments()
  return active && otherKindsOf(active).hasSeveral.value ? 'Things' : capitalize(SHARED_PANEL)
})

function turnTo(document: LevelDocument, kind: ThingKind): void {
  useLayout().side.panel = panelOf(kind)
  if (panelOf(kind) === SHARED_PANEL) otherKindsOf(document).chosen.value = kind
}

const addCommand = (kind: ThingKind) =>
  onDocument({
    id: `level.add.${kind}`,
    label: `Add ${capitalize(KINDS[kind].one)}`,
    icon: Plus,
    keys: KIND_VIEWS[kind].key ? [`Shift+${KIND_VIEWS[kind].key}`] : [],
    menu: FOLDS.adding,
    isListed: () => !isPuzzleKind(kind) || offersPuzzles.value,
    async run(target) {
      if (!addInView(target, kind)) return
      turnTo(target, kind)
      useLayout().side.visible = true
      await nextTick()
      const firstField = document.querySelector<HTMLInputElement>(
        '.thing-form input:not([type=checkbox])',
      )
      firstField?.focus()
      firstField?.select()
    },
  })

/** Goes to a folded part of the Level panel. */
const partCommand = (part: 'look' | 'types', label: string, menu: Command['menu']) =>
  onDocument({
    id: `level.${part}`,
    label,
    menu,
    async run() {
      unfolded[part] = true
      useLayout().showPanel('side', 'level')
      await nextTick()
      const section = document.querySelector(`.level-form [data-part=${part}]`)
      section?.querySelector('button')?.focus()
      section?.scrollIntoView({ block: 'nearest' })
    },
  })

/** Turns the side panel to what was just selected, unless it shows some of that already. */
function followSelection(): void {
  const documents = useDocuments()
  const { side } = useLayout()
  watch(
    () => documents.active?.state.selectedIds,
    () => {
      const { active } = documents
      if (!active) return
      // From here on it notes each hero that is selected.
      lastHeroOf(active)
      const kinds = KIND_ORDER.filter((kind) => active.selected(kind).length > 0)
      const shown = side.panel === SHARED_PANEL ? otherKindsOf(active).chosen.value : side.panel
      if (kinds.length > 0 && !kinds.some((kind) => kind === shown)) turnTo(active, kinds[0])
    },
  )
}

/** A browser's tab may close at any key, so a value that is still being typed counts as unsaved. */
function guardTyping(event: BeforeUnloadEvent): void {
  if (!isTyping()) return
  finishTyping()
  if (useDocuments().active?.isUnsaved || underWay.size > 0) event.preventDefault()
}

export default {
  sidePanels: [
    thingPanel('heroes', 10),
    thingPanel('monsters', 11),
    {
      id: SHARED_PANEL,
      get title() {
        return sharedTitle.value
      },
      order: 12,
      component: OtherThingsPanel,
    },
    { id: 'level', title: 'Level', order: 40, component: LevelPanel },
  ],
  commands: () => [
    ...KIND_ORDER.map(addCommand),
    partCommand('types', 'Show All', ['Level', 2, 'Types']),
    partCommand('look', 'Look of Walls and Floor', ['Level', 2]),
  ],
  start() {
    followSelection()
    if (!host.desktop) addEventListener('beforeunload', guardTyping)
  },
} satisfies Feature
