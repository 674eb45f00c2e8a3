import { byKind, KINDS, sharingRule, THING_KINDS } from '../../../mechanics/kinds'
import { Random } from '../../../random'
import { levelOf } from '../../../simulation/testing/levels'

/**
 * A small room with a few of the kinds in the table of mechanics, wired to each other, and numbers
 * that are close. A kind that is added to the table is drawn too.
 */
export function crowdedPuzzle(seed, movements = ['still', 'still', 'patrol', 'stalk']) {
  const random = new Random(seed)
  const upTo = (most) => random.below(most + 1)
  const pick = (...choices) => choices[random.below(choices.length)]
  const [width, height] = pick([9, 1], [6, 2], [5, 3], [4, 4], [5, 4])
  const cells = Array.from({ length: height }, () =>
    Array.from({ length: width }, () => (height > 1 && upTo(6) === 0 ? 0 : 1)),
  )
  const floor = cells.flatMap((row, y) => row.flatMap((isOpen, x) => (isOpen ? [{ x, y }] : [])))
  const VALUES = {
    sends: () => pick('a', 'a', 'b', ''),
    when: (kind) =>
      kind === 'gates' ? pick('!a', '!a', '!b', 'a') : pick('', '', '', 'a', '!a', 'b'),
    key: (kind) => (kind === 'doors' ? 'red' : pick('', 'red')),
    damage: () => 1 + upTo(6),
    health: (kind) =>
      ({ heroes: 3 + upTo(4), monsters: pick(null, null, 2) })[kind] ??
      (kind === 'monsters' ? null : pick(0, 0, 3)),
    attack: (kind) => (kind === 'heroes' ? 1 : pick(0, 0, 1)),
    defense: (kind) => (kind === 'monsters' ? pick(0, 0, 1) : 0),
    bounty: () => pick(0, 0, 2),
    movement: () => pick(...movements),
    route: () => pick('da', 'ddaa', 'sw', 'dsaw', 'd.a.'),
    prices: () => pick([1], [2], [1, 2]),
    heavy: () => pick(true, false),
    spends: () => upTo(3) > 0,
    direction: () => pick(...'wasd'),
    to: () => pick(...floor),
  }
  const chosen = new Set(
    Array.from({ length: 2 + upTo(3) }, () => pick(...THING_KINDS, 'gates', 'blocks', 'plates')),
  )
  const countOf = (kind) =>
    ({ heroes: 1, exits: pick(0, 1, 1, 1, 1) })[kind] ??
    (chosen.has(kind) ? 1 + upTo(kind === 'ice' ? 8 : 1) : 0)

  const placed = []
  const isAt = (at) => (other) => other.x === at.x && other.y === at.y
  for (const kind of ['heroes', ...THING_KINDS.filter((kind) => kind !== 'heroes')]) {
    for (let count = countOf(kind); count > 0; count--) {
      const keys = Object.keys(KINDS[kind].fields).filter((key) => key in VALUES)
      const thing = {
        kind,
        ...pick(...floor),
        ...Object.fromEntries(keys.map((key) => [key, VALUES[key](kind)])),
      }
      const all = [...placed, thing]
      const isCrowded = placed
        .filter(isAt(thing))
        .some((other) => sharingRule(kind, other.kind) || other.kind === 'heroes')
      const hasNoLanding = all.some(
        ({ to }) => to && all.filter(isAt(to)).some((other) => KINDS[other.kind].isNoLanding),
      )
      if (!isCrowded && !hasNoLanding) placed.push(thing)
    }
  }
  return levelOf({
    cells: cells.map((row) => row.join('')),
    gold: cells.map((row) => row.map(() => (upTo(11) === 0 ? 1 + upTo(2) : 0))),
    signals: [{ name: 'a', needs: pick('all', 'all', 'any', 'odd'), stays: upTo(3) === 0 }],
    ...byKind((kind) => placed.filter((thing) => thing.kind === kind)),
  })
}
