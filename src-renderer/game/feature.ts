import { computed, watch } from 'vue'
import type { Feature } from '../features'
import { activeRun, closeRun } from '../play/run/shown-run'
import { useLayout } from '../shell/layout-store'
import { runCommand } from '../ui/commands/registry'
import { useCanvas } from '../workspace/canvas/canvas-store'
import { useDocuments } from '../workspace/documents/documents-store'
import { gameCommands, newGame } from './commands'
import ArrivalStatus from './play/ArrivalStatus.vue'
import LevelIntro from './play/LevelIntro.vue'
import { hasWon } from './play/play-on'
import GamePanel from './review/GamePanel.vue'
import GameToolbar from './review/GameToolbar.vue'

const activeGame = computed(() => useDocuments().active?.game ?? null)

function goOnByEnter(event: KeyboardEvent): void {
  const game = activeGame.value
  if (event.key !== 'Enter' || event.target !== useCanvas().element) return
  if (!game || !hasWon(game.shown)) return
  event.stopPropagation()
  runCommand('game.playOn')
}

export default {
  commands: () => [newGame, ...(activeGame.value ? gameCommands(activeGame.value) : [])],
  canvasWidgets: [LevelIntro],
  statusItems: [ArrivalStatus],
  dockPanels: [
    {
      id: 'game',
      title: 'Game',
      order: 90,
      component: GamePanel,
      toolbar: GameToolbar,
      isOffered: ({ game }) => game !== null,
    },
  ],
  start() {
    const { dock } = useLayout()
    watch(
      () => !!useDocuments().active && !activeGame.value && dock.panel === 'game',
      (isMisplaced) => isMisplaced && (dock.panel = 'run'),
    )
    // Before the canvas's cursor takes the key for a click.
    addEventListener('keydown', goOnByEnter, { capture: true })
    // A run must not go on unseen behind the story.
    watch(
      () => activeGame.value?.state.page,
      (page) => page && closeRun(activeGame.value!.shown),
    )
    watch(activeRun, (run) => run && activeGame.value && (activeGame.value.state.page = null))
  },
} satisfies Feature
