import { figureOf } from '#core/art/figure-of'
import { newType } from '#core/edit/types'
import { expect, it } from 'vitest'
import { typeFigure } from './type-figure'

it.each(['', 'Imp'])('a type named "%s" shows its own picture', (name) => {
  const type = { ...newType('monsters', name), picture: 'dragon' }
  expect(typeFigure(type)).toBe(figureOf('dragon'))
})
