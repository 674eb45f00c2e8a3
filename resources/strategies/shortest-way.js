// Searches breadth-first for an exit or, until one is in
// reach, for the nearest item, gold or unseen cell.
const STEPS = [
  { move: 'w', dx: 0, dy: -1 },
  { move: 'a', dx: -1, dy: 0 },
  { move: 'd', dx: 1, dy: 0 },
  { move: 's', dx: 0, dy: 1 },
]

/** @type {import('./strategy').Strategy} */
export default function (view, memory) {
  // The way is kept backward: its next step is the last.
  if (!view.moves.includes(memory.way?.at(-1)?.move)) {
    const goal = search(view, '>') ?? search(view, 'I$?')
    if (!goal) return '.'
    memory.way = []
    for (let at = goal; at.from; at = at.from) {
      memory.way.push(at)
    }
    console.log('heading for', goal.x, goal.y)
  }
  for (const { x, y } of memory.way) view.mark(x, y, 'green')
  console.log('steps to go:', memory.way.length)
  return memory.way.pop().move
}

function search(view, wanted) {
  const { map, width, height, keys, doors, portals } = view
  const isLocked = (x, y) =>
    doors.some((door) => door.x === x && door.y === y && !keys.includes(door.key))
  const queue = [{ x: view.x, y: view.y }]
  const seen = new Uint8Array(width * height)
  seen[view.y * width + view.x] = 1
  for (const from of queue) {
    if (from.from && wanted.includes(map[from.y][from.x])) return from
    for (const { move, dx, dy } of STEPS) {
      let x = from.x + dx
      let y = from.y + dy
      const symbol = map[y]?.[x] ?? '#'
      const to = symbol === 'O' && portals.find((it) => it.x === x && it.y === y).to
      if (to) [x, y] = [to.x, to.y]
      if (seen[y * width + x]) continue
      if ('#GLS&BU'.includes(symbol) || (symbol === 'D' && isLocked(x, y))) continue
      seen[y * width + x] = 1
      queue.push({ x, y, move, from })
    }
  }
}
