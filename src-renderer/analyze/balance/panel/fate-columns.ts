export const FATE_COLUMNS = [
  { key: 'escape', label: 'Escaped', color: 'var(--escaped)' },
  { key: 'death', label: 'Died', color: 'var(--died)' },
  { key: 'wandering', label: 'Wandering', color: 'var(--wandering)' },
] as const
