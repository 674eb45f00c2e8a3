import { key, toward } from './plain-world'

const BACK = { w: 's', a: 'd', s: 'w', d: 'a' }

const isAgainstArrow = ({ arrows }, from, direction) =>
  [from, toward(from, direction)].some(
    (at) => arrows.get(key(at))?.direction === BACK[direction.letter],
  )

/** Whether a monster or a block could step there, pits and other figures aside. */
export function isOpenToOthers(world, from, direction) {
  const at = toward(from, direction)
  const { gates, doors, portals, levers, signs, shops } = world
  return (
    world.isOpen(at) &&
    !isAgainstArrow(world, from, direction) &&
    !world.blockAt(at) &&
    ![gates, doors].some((layer) => layer.has(key(at))) &&
    ![portals, levers, signs, shops].some((layer) => layer.everHad(key(at)))
  )
}

function isOpenToHero(world, hero, from, direction) {
  const at = toward(from, direction)
  const { gates, doors, pits, portals, levers, signs, shops } = world
  const lock = doors.get(key(at)) ?? pits.get(key(at))
  const end = portals.get(key(at))?.to
  return (
    world.isOpen(at) &&
    !isAgainstArrow(world, from, direction) &&
    !world.blockAt(at) &&
    ![gates, levers, signs, shops].some((layer) => layer.has(key(at))) &&
    (!lock || hero.keys.includes(lock.key)) &&
    !(end && (world.blockAt(end) || gates.has(key(end))))
  )
}

export const priceAt = ({ sales }, shop) => shop.prices[sales.get(shop.group || shop) ?? 0]

/** What a hero's step would do: `{ onto, end, block, blockEnd, used }`, or nothing if it is ignored. */
export function planOf(world, hero, from, direction) {
  const ahead = toward(from, direction)
  if (isAgainstArrow(world, from, direction)) return
  const used = [world.levers, world.signs, world.shops]
    .map((on) => on.get(key(ahead)))
    .find(Boolean)
  if (used) return used.kind !== 'shops' || priceAt(world, used) <= hero.gold ? { used } : undefined

  const block = world.blockAt(ahead)
  if (block) {
    const canGoOn = (at) =>
      isOpenToOthers(world, at, direction) &&
      !world.monsterAt(toward(at, direction)) &&
      !world.heroAt(toward(at, direction))
    if (!canGoOn(ahead)) return
    let blockEnd = toward(ahead, direction)
    while (world.ice.has(key(blockEnd)) && canGoOn(blockEnd)) blockEnd = toward(blockEnd, direction)
    return { onto: ahead, end: ahead, block, blockEnd }
  }

  if (!isOpenToHero(world, hero, from, direction)) return
  let onto = ahead
  while (
    world.ice.has(key(onto)) &&
    !world.monsterAt(onto) &&
    isOpenToHero(world, hero, onto, direction)
  ) {
    onto = toward(onto, direction)
  }
  return { onto, end: world.landing(onto) }
}

/** Where a step ends that pushes and uses nothing. */
export function walkOf(world, hero, from, direction) {
  const plan = planOf(world, hero, from, direction)
  return plan?.block ? undefined : plan?.end
}
