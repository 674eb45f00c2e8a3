// What `import … from 'mazewright'` gives. Every name here is a promise to games and scripts.
export { Cell, type Position } from './maze/cell'
export { Maze } from './maze/maze'
export { Exit } from './level/exit'
export { Hero, type Behavior } from './level/hero'
export { Level } from './level/level'
export { Monster } from './level/monster'
export type { Rules } from './level/rules'
export { Terrain } from './level/terrain'

export type { RunEvent } from './simulation/events'
export type { RunResult } from './simulation/outcome'
export { Simulation } from './simulation/simulation'

export { InputError } from './input-error'
export { readLevel, writeLevel } from './library-formats'
export type { Reading, ReadOptions, Writing } from './library-formats'
