import type { Level } from '../../level/level'
import type { Budget } from '../budget'
import { EngineMethod } from './engine/engine-method'
import type { Method } from './method'
import { PlacesMethod } from './places/places-method'
import { SokobanMethod } from './sokoban/sokoban-method'

const SHORTCUTS = [PlacesMethod, SokobanMethod]

export const hasShortcut = (level: Level): boolean =>
  SHORTCUTS.some(({ understands }) => understands(level))

/** The first shortcut that understands the level, or else the search over the engine. */
export const methodFor = (level: Level, budget: Budget): Method =>
  new (SHORTCUTS.find(({ understands }) => understands(level)) ?? EngineMethod)(level, budget)
