import fc from 'fast-check'
import { expect } from './support/app'
import { press, rowsOf } from './support/controls'
import { test } from './support/editing'

const HEROES = [
  { x: 0, y: 0, name: 'Ann', health: 40, gold: 5, keys: ['red'] },
  { x: 11, y: 0, name: 'Bob', health: 80, gold: 5, keys: ['red'] },
]

/** Each text with the value that it stands for, or null if it is refused. */
const TEXTS = {
  name: { label: 'Name', texts: { Cy: 'Cy', b: 'b', ' ': null } },
  health: { label: 'Health', texts: { 7: 7, '040': 40, 100: 100, 1500000: null, '4x': null } },
  gold: { label: 'Gold', texts: { 12: 12, '-3': null } },
  keys: { label: 'Keys', texts: { red: ['red'], 'red,red , blue': ['red', 'red', 'blue'] } },
  x: { label: 'x', texts: { 1: 1, 12: 12, 13: null, 120: null } },
}

const typings = Object.entries(TEXTS).flatMap(([key, { label, texts }]) =>
  Object.entries(texts).map(([text, value]) => ({ key, label, text, value })),
)
const action = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.record({
      typing: fc.constantFrom(...typings),
      end: fc.constantFrom('Enter', 'Escape', 'leave', 'select', 'Ctrl+s'),
    }),
  },
  fc.record({ step: fc.constantFrom(-1, -1, 1) }),
  fc.record({ rows: fc.constantFrom([0], [1], [0, 1]) }),
)

test('after any mix of typing, refusing, undo and selecting, the file holds what the forms show', async ({
  edit,
}) => {
  test.slow()
  const { page, expectSaved } = await edit('.............#', { version: 3, heroes: HEROES })
  const field = (name) => page.getByRole('textbox', { name, exact: true })
  const model = { states: [HEROES], position: 0, rows: [0] }
  const heroes = () => model.states[model.position]

  async function select(rows) {
    await rowsOf(page, 'Heroes').nth(rows[0]).click()
    if (rows.length > 1) await press(page, 'Shift+ArrowDown')
    model.rows = rows
  }

  async function type({ key, label, text, value }, end) {
    if (key === 'x' && model.rows.length > 1) return
    await field(label).selectText()
    await page.keyboard.type(text)
    const next = heroes().map((hero, row) =>
      model.rows.includes(row) ? { ...hero, [key]: value } : hero,
    )
    if (end !== 'Escape' && value !== null && JSON.stringify(next) !== JSON.stringify(heroes())) {
      model.states.splice(++model.position, Infinity, next)
    }
    if (end === 'select') await select([1 - model.rows[0]])
    else if (end === 'leave') await page.getByLabel('Behavior').focus()
    else await press(page, end === 'Enter' && value === null ? 'Enter Escape' : end)
  }

  /** What the form shows for a key: nothing where the selected heroes differ. */
  function shown(key) {
    const values = new Set(model.rows.map((row) => [heroes()[row][key]].flat().join(', ')))
    return values.size === 1 ? [...values][0] : ''
  }

  await select([0])
  const seed = Number(process.env.PROPERTY_SEED ?? 1)
  for (const [index, next] of fc.sample(action, { seed, numRuns: 70 }).entries()) {
    if ('typing' in next) await type(next.typing, next.end)
    else if ('rows' in next) await select(next.rows)
    else {
      await press(page, next.step < 0 ? 'Ctrl+z' : 'Ctrl+y')
      if (model.states[model.position + next.step]) model.position += next.step
    }
    for (const key of Object.keys(TEXTS).filter((key) => key !== 'x' || model.rows.length === 1)) {
      await expect(field(TEXTS[key].label), JSON.stringify(next)).toHaveValue(shown(key))
    }
    if (index % 5 === 4) await expectSaved(null, { heroes: heroes() })
  }
})
