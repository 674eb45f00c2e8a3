import { watch } from 'vue'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import { useDocuments } from '../../workspace/documents/documents-store'
import { useSettings } from '../../ui/settings/settings-store'
import { announce } from '../../ui/notices'
import { activeRun, closeRun } from './shown-run'
import { LONGEST_FRAME_SECONDS, useSpeed } from './speed'
import { describeTurn } from './wording'

/** Gives the active tab's run its frames, for as long as it has a use for them. */
export function driveActiveRun(): void {
  const [documents, settings, speed] = [useDocuments(), useSettings(), useSpeed()]
  const busyPlayback = () => (activeRun()?.playback.isBusy ? activeRun()!.playback : null)

  watch(busyPlayback, (playback, _, onCleanup) => {
    if (!playback) return
    playback.glides = !settings.reducedMotion
    let last = performance.now()
    let request = requestAnimationFrame(function tick() {
      const now = performance.now()
      try {
        playback.tick(Math.min((now - last) / 1000, LONGEST_FRAME_SECONDS), speed.turnsASecond)
      } catch (error) {
        closeRun(documents.active!)
        throw error
      }
      last = now
      // Asked for after the canvas has asked for its own, or that would draw every other frame.
      request = requestAnimationFrame(tick)
    })
    onCleanup(() => cancelAnimationFrame(request))
  })

  watch(
    () => activeRun()?.playback.isRunning,
    (isRunning, wasRunning) => {
      if (wasRunning && isRunning === false) announce(describeTurn(activeRun()!.playback.timeline))
    },
  )
}

/** A run holds the canvas with its own tool. Taking up any other returns to editing. */
export function holdCanvasForActiveRun(): void {
  const [documents, canvas] = [useDocuments(), useCanvas()]
  watch([activeRun, () => canvas.temporaryTool], ([run, tool], [lastRun]) => {
    if (run === lastRun) {
      if (run && tool !== run.tool) closeRun(documents.active!)
    } else if (run) canvas.temporaryTool = run.tool
    else if (tool === lastRun?.tool) canvas.temporaryTool = null
  })
}
