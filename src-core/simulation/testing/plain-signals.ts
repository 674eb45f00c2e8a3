import { key } from './plain-world'

const HEARING = ['exits', 'items', 'traps', 'portals', 'gates', 'signs', 'shops', 'arrows']

/** Step 10 of a turn. */
export function plainSignals(world, level) {
  const isPressed = (plate) =>
    world.blockAt(plate) || (!plate.heavy && (world.heroAt(plate) || world.monsterAt(plate)))
  const senders = [
    ...world.plates.all.map((plate) => [plate.sends, isPressed(plate)]),
    ...[...world.levers.all, ...world.signs.all].map(({ sends, isOn }) => [sends, isOn]),
    ...world.items.all.map(({ sends, isGone }) => [sends, isGone]),
    ...level.monsters.map(({ sends }, at) => [
      sends,
      !world.monsters.some(({ index }) => index === at),
    ]),
  ]
  for (const name of [...new Set(senders.map(([name]) => name))].filter(Boolean).sort()) {
    const { needs = 'all', stays, text = '' } = level.signals.find((it) => it.name === name) ?? {}
    const own = senders.filter(([sends]) => sends === name)
    const count = own.filter(([, isOn]) => isOn).length
    const wasOn = world.signals.has(name)
    const on =
      (stays && wasOn) || { all: count === own.length, any: count > 0, odd: count % 2 === 1 }[needs]
    if (on === wasOn) continue
    world.signals[on ? 'add' : 'delete'](name)
    const isFirst = !world.events.some(({ signal }) => signal === name)
    if (world.heroes[0])
      world.note('signal', world.heroes[0], { signal: name, on, text: isFirst ? text : '' })
  }

  const listeners = [...world.monsters, ...HEARING.flatMap((kind) => world[kind].all)].filter(
    ({ when }) => when,
  )
  const isWanted = ({ when }) =>
    when[0] === '!' ? !world.signals.has(when.slice(1)) : world.signals.has(when)
  for (const thing of listeners) if (!isWanted(thing)) thing.isAbsent = true
  for (const thing of listeners.filter((thing) => thing.isAbsent && isWanted(thing))) {
    const isTaken =
      world.heroAt(thing) ||
      world.monsterAt(thing) ||
      world.blockAt(thing) ||
      world.gates.has(key(thing))
    thing.isAbsent =
      ['monsters', 'gates', 'signs', 'shops'].includes(thing.kind) && Boolean(isTaken)
  }
}
