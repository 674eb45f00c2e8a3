/** What has become of a hero. `alive` means that it is still on the grid. */
export const FATES = ['alive', 'escaped', 'slain', 'defeated'] as const
export type Fate = (typeof FATES)[number]

// A fate's place in `FATES`, as typed arrays keep it.
export const ALIVE = 0
export const ESCAPED = 1
export const SLAIN = 2
export const DEFEATED = 3

export const isDead = (fate: number): boolean => fate >= SLAIN

/** Why a run ends. The first that holds is the reason. */
export const ENDS = ['no-heroes', 'cleared', 'scripts-done', 'turn-limit'] as const
export type End = (typeof ENDS)[number]

export const END_DESCRIPTIONS: Record<End, string> = {
  'no-heroes': 'no hero is left on the grid',
  cleared: 'nothing is left to clear',
  'scripts-done': 'every script is used up',
  'turn-limit': 'the turn limit is reached',
}

/** A run's outcome, as `mazewright run --json` prints it. */
export interface RunResult {
  seed: number
  turns: number
  /** Null while the run goes on. */
  end: End | null
  goldLeft: number
  goldLost: number
  /** At shops. */
  goldSpent: number
  monstersLeft: number
  /** By row, and then column. */
  blocks: { x: number; y: number }[]
  /** The names of those that are on, sorted. */
  signals: string[]
  heroes: {
    name: string
    x: number
    y: number
    health: number
    gold: number
    fate: Fate
    attack: number
    defense: number
    /** Sorted, each as many times as it is held. The dead keep theirs. */
    keys: string[]
  }[]
}
