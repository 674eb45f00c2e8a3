import { sketch } from '../../../simulation/testing/levels'

const COLORS = { r: 'red', b: 'blue', y: 'yellow' }

/** A thing on each cell whose mark is one of `marks`. */
const marked = (rows, marks, fieldsOf) =>
  rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (marks.includes(mark) ? { x, y, ...fieldsOf(mark) } : [])),
  )

/** As `sketch`, where r, b and y are keys and their capitals the doors that use them up. */
export function keyed(rows, { items = [], ...rest } = {}) {
  const all = (marks) => marked(rows, marks, (mark) => ({ key: COLORS[mark.toLowerCase()] }))
  return sketch(rows, { items: [...all('rby'), ...items], doors: all('RBY'), ...rest })
}

/**
 * As `sketch`: B is a block, O a pit, ~ ice and < an arrow. The heavy plate P and the lever L send
 * "a", which opens the gate G.
 */
export function puzzle(rows, more = {}) {
  const all = (mark, fields = {}) => marked(rows, mark, () => fields)
  return sketch(rows, {
    blocks: all('B'),
    pits: all('O'),
    ice: all('~'),
    arrows: all('<', { direction: 'a' }),
    plates: all('P', { heavy: true, sends: 'a' }),
    levers: all('L', { sends: 'a' }),
    gates: all('G', { when: '!a' }),
    ...more,
  })
}
