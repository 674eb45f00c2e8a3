import { expect, test } from 'vitest'
import { viewOf } from './camera'

const PHONE = { width: 360, height: 440, ratio: 2 }
const viewFromCorner = (width) => viewOf({ x: 0, y: 0, width, height: 9 }, { x: 0, y: 0 }, PHONE)

test('a phone shows a puzzle of 15 columns whole, and follows the hero in a wide level', () => {
  expect(viewFromCorner(15)).toEqual({ x: 7.5, y: 4.5, zoom: 23 })
  expect(viewFromCorner(30)).toEqual({ x: 4.5, y: 4.5, zoom: 40 })
})
