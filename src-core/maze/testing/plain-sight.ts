/**
 * Whether the straight line between two cells' centers passes through no opaque cell between them.
 * Where it goes exactly through a corner, it takes an opaque cell on both sides to stop it.
 * It asks about every cell that the line passes through or touches, until it is stopped.
 */
export function hasLineOfSight(from, to, isOpaque) {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)]
  const [stepX, stepY] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)]
  let { x, y } = from
  // Above zero, the line leaves this cell by its side; below, by its top or bottom.
  for (let lean = across - down; x !== to.x || y !== to.y;) {
    if ((x !== from.x || y !== from.y) && isOpaque(x, y)) return false
    if (lean === 0 && +isOpaque(x + stepX, y) + +isOpaque(x, y + stepY) === 2) return false
    const before = lean
    if (before >= 0) {
      x += stepX
      lean -= 2 * down
    }
    if (before <= 0) {
      y += stepY
      lean += 2 * across
    }
  }
  return true
}

/** `visibleCells`, the obvious way. */
export function plainVisibleCells({ width, height }, from, isOpaque, radius = 8) {
  const eachWithin = (center, reach, visit) => {
    const right = Math.min(width - 1, center.x + reach)
    const bottom = Math.min(height - 1, center.y + reach)
    for (let y = Math.max(0, center.y - reach); y <= bottom; y++) {
      for (let x = Math.max(0, center.x - reach); x <= right; x++) visit(x, y)
    }
  }
  const clear = new Set()
  const see = (x, y) => {
    if (!isOpaque(x, y)) clear.add(y * width + x)
    return false
  }
  eachWithin(from, radius, (x, y) => {
    if ((x - from.x) ** 2 + (y - from.y) ** 2 > radius ** 2 || isOpaque(x, y)) return
    if (!hasLineOfSight(from, { x, y }, isOpaque)) return
    see(x, y)
    hasLineOfSight(from, { x, y }, see)
  })

  const seen = new Set(clear)
  for (const cell of clear) {
    eachWithin({ x: cell % width, y: Math.floor(cell / width) }, 1, (x, y) => {
      if (isOpaque(x, y)) seen.add(y * width + x)
    })
  }
  return [...seen].sort((a, b) => a - b)
}
