import { drawChanges, drawMovers } from '#drawing/motion'
import type { Feature } from '../../features'
import { drawEvents } from './canvas/draw-events'
import { drawHeroes, drawTrail } from './canvas/draw-heroes'
import { keepFollowedInSight } from './canvas/follow'
import RunSpeech from './canvas/RunSpeech.vue'
import { keepSceneCurrent, momentOf } from './canvas/scene'
import { runCommands } from './commands'
import { driveActiveRun, holdCanvasForActiveRun } from './drive'
import RunPanel from './panel/RunPanel.vue'
import RunToolbar from './panel/RunToolbar.vue'
import { runLayer } from './shown-run'

export default {
  dockPanels: [{ id: 'run', title: 'Run', order: 10, component: RunPanel, toolbar: RunToolbar }],
  canvasWidgets: [RunSpeech],
  layers: [
    runLayer(28, drawTrail),
    runLayer(31, (frame, run) => drawChanges(frame, momentOf(run))),
    runLayer(35, (frame, run) => drawMovers(frame, momentOf(run))),
    runLayer(40, drawHeroes),
    runLayer(50, drawEvents),
  ],
  commands: runCommands,
  help: [{ section: 'Run', label: 'Follow a hero', keys: 'Click it, or its row' }],
  start() {
    driveActiveRun()
    holdCanvasForActiveRun()
    keepSceneCurrent()
    keepFollowedInSight()
  },
} satisfies Feature
