import type { PlayerFigures } from '#core/players/measures'
import { AMOUNT, HEALTH, SHARE, type Unit } from '../balance/wording'

export interface Column {
  key: Exclude<keyof PlayerFigures, 'runs'>
  label: string
  title: string
  unit: Unit
  color?: string
}

const SUCCESS = {
  escape: { label: 'Escaped', title: 'Left by an exit', color: 'var(--escaped)' },
  cleared: { label: 'Cleared', title: 'Cleared the level', color: 'var(--escaped)' },
  survival: { label: 'Survived', title: 'Alive at the end', color: 'var(--wandering)' },
}

/** The first is the batch's headline. */
export const columnsFor = (measure: keyof typeof SUCCESS): Column[] => [
  { key: measure, ...SUCCESS[measure], unit: SHARE },
  { key: 'death', label: 'Died', title: 'Was slain', unit: SHARE, color: 'var(--died)' },
  { key: 'gold', label: 'Gold', title: 'Kept at the end. The dead keep none.', unit: AMOUNT },
  { key: 'turns', label: 'Turns', title: 'The length of a run', unit: AMOUNT },
  { key: 'health', label: 'Health left', title: 'Of those who did not die', unit: HEALTH },
]
