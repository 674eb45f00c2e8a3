import { counted } from '#core/wording'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { usePreference } from '../../ui/settings/settings-store'

/** After a stall, or in a window that was hidden, a run goes on from where it was. */
export const LONGEST_FRAME_SECONDS = 0.25

const TURNS_A_SECOND = [1, 2, 4, 8, 15, 30, 100, 1000, Infinity]
const USUAL = TURNS_A_SECOND.indexOf(8)

export const SPEED_OPTIONS = TURNS_A_SECOND.map((speed, value) => ({
  value,
  label: speed === Infinity ? 'Fastest' : `${counted(speed, 'turn')}/s`,
}))

export const useSpeed = defineStore('speed', () => {
  /** A place in `SPEED_OPTIONS`. */
  const notch = usePreference('run.speed', USUAL, (value) => value in TURNS_A_SECOND)
  return { notch, turnsASecond: computed(() => TURNS_A_SECOND[notch.value]) }
})
