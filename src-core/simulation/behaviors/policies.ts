import type { Behavior } from '../../level/hero'
import { scriptMoves } from '../../level/script'
import { GOLD, ITEM, MONSTER } from '../state/tiles'
import { Expert } from './expert'
import { Explorer } from './explorer'
import { Seeker, type Seeking } from './seeker'
import { Script } from './script'
import { TableSeeker } from './tables/table-seeker'
import { PuzzleWallFollower, WallFollower } from './wall-follower'
import type { Policy } from './policy'
import type { Toolkit } from './toolkit'

const seeker = (seeking: Seeking) => (kit: Toolkit, hero: number) =>
  new (kit.state.board.takesShortcuts ? TableSeeker : Seeker)(kit, hero, seeking)

/** A hero with no policy takes random steps. */
const POLICIES: Record<Behavior, (kit: Toolkit, hero: number) => Policy | null> = {
  random: () => null,
  script: ({ state }, hero) => new Script(state, scriptMoves(state.board.heroes[hero].script)),
  runner: seeker({}),
  collector: seeker({ prize: GOLD | ITEM }),
  hunter: seeker({ prize: MONSTER }),
  cautious: seeker({ prize: GOLD | ITEM, wary: true }),
  explorer: (kit, hero) => new Explorer(kit, hero),
  expert: (kit, hero) => new Expert(kit, hero),
  'wall-follower': (kit, hero) =>
    new (kit.state.board.takesShortcuts ? WallFollower : PuzzleWallFollower)(kit, hero),
}

/** A published game is built with src-game/policies.ts in place of this file. */
export const policyFor = (kit: Toolkit, hero: number): Policy | null =>
  POLICIES[kit.state.board.heroes[hero].behavior](kit, hero)
