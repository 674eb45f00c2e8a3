import type { LevelDocument } from './level-document'

/**
 * State that a feature keeps for each tab, made on first use. Watchers made in `create` stop, and
 * its `onScopeDispose` callbacks run, when the tab closes.
 */
export function perDocument<State>(
  create: (document: LevelDocument) => State,
): (document: LevelDocument) => State {
  const states = new WeakMap<LevelDocument, State>()
  return (document) => {
    if (!states.has(document)) {
      const make = () => create(document)
      states.set(document, document.scope.active ? document.scope.run(make)! : make())
    }
    return states.get(document)!
  }
}
