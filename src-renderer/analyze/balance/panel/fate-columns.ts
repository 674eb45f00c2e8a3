export const FATE_COLUMNS = [
  { key: 'escape', label: 'Escaped', color: 'var(--escaped)' },
  { key: 'cleared', label: 'Cleared', color: 'var(--escaped)' },
  { key: 'death', label: 'Died', color: 'var(--died)' },
  { key: 'unfinished', label: 'Wandering', color: 'var(--wandering)' },
] as const

/** Only a level without exits can be cleared. */
export const fateColumnsFor = (hasExits: boolean) =>
  FATE_COLUMNS.filter(({ key }) => key !== (hasExits ? 'cleared' : 'escape'))
