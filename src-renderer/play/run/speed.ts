import { formatCount } from '#core/limits'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { usePreference } from '../../ui/settings/settings-store'

const TURNS_A_SECOND = [1, 2, 4, 8, 15, 30, 100, 1000, Infinity]
const USUAL = TURNS_A_SECOND.indexOf(8)

export const SPEED_OPTIONS = TURNS_A_SECOND.map((speed, value) => ({
  value,
  label: speed === Infinity ? 'Fastest' : `${formatCount(speed)} turn${speed > 1 ? 's' : ''}/s`,
}))

export const useSpeed = defineStore('speed', () => {
  /** A place in `SPEED_OPTIONS`. */
  const notch = usePreference('run.speed', USUAL, (value) => value in TURNS_A_SECOND)
  return { notch, turnsASecond: computed(() => TURNS_A_SECOND[notch.value]) }
})
