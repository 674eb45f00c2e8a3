import type { EffectScope } from 'vue'
import type { GameDocument } from './game-document'
import type { LevelDocument } from './level-document'
import type { Tab } from './tab'

function perOwner<Owner extends { scope: EffectScope }, State>(
  create: (owner: Owner) => State,
): (owner: Owner) => State {
  const states = new WeakMap<Owner, State>()
  return (owner) => {
    if (!states.has(owner)) {
      const make = () => create(owner)
      states.set(owner, owner.scope.active ? owner.scope.run(make)! : make())
    }
    return states.get(owner)!
  }
}

/**
 * State that a feature keeps for each open level, made on first use. Watchers made in `create` stop,
 * and its `onScopeDispose` callbacks run, when the tab closes.
 */
export const perDocument: <State>(
  create: (document: LevelDocument) => State,
) => (document: LevelDocument) => State = perOwner

/** Likewise, for each game. */
export const perGame: <State>(
  create: (game: GameDocument) => State,
) => (game: GameDocument) => State = perOwner

/** Likewise, but the levels of a game share one. */
export function perTab<State>(create: (tab: Tab) => State): (document: LevelDocument) => State {
  const stateOf = perOwner(create)
  return ({ tab }) => stateOf(tab)
}
