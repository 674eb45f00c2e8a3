import type { Moment } from '#drawing/motion'
import { ARRIVAL } from '#drawing/places'
import { sceneOf } from '#drawing/run-scene'
import { computed, watchEffect } from 'vue'
import { useDocuments } from '../../../workspace/documents/documents-store'
import type { Playback } from '../playback'
import { activeRun, type ShownRun } from '../shown-run'

/** The part of a glide after which gates move and things come. */
const CAUSE = 0.4

export const isOnItsWay = (playback: Playback): boolean => playback.glide < ARRIVAL

export const momentOf = ({ level, playback: { places, glide } }: ShownRun): Moment => ({
  level,
  places,
  glide,
  change: glide === 1 ? 1 : Math.max(0, glide - CAUSE) / (1 - CAUSE),
})

/** Tells the canvas what the active tab's run has made of the level. */
export function keepSceneCurrent(): void {
  const documents = useDocuments()
  const run = computed(activeRun)
  const awaitsHeroes = computed(() => !!run.value && isOnItsWay(run.value.playback))
  const isChanging = computed(() => !!run.value && run.value.playback.glide < 1)
  watchEffect(() => {
    if (!documents.active) return
    documents.active.state.scene =
      run.value &&
      sceneOf(run.value.playback.timeline, run.value.level, {
        awaitsHeroes: awaitsHeroes.value,
        isChanging: isChanging.value,
        hero: run.value.playback.followed,
      })
  })
}
