import { Hero } from '#core/level/hero'
import { Level } from '#core/level/level'
import { sketch } from '#core/simulation/testing/levels'
import { Play } from '#core/simulation/timeline/play'
import { Timeline } from '#core/simulation/timeline/timeline'
import { expect, test } from 'vitest'
import { computed } from 'vue'
import { Playback } from './playback'

const WIDTH = 12
const corridor = (script = 'd'.repeat(10)) =>
  Level.blank(WIDTH, 1, { heroes: [new Hero(0, 0, 'Ada', 5, { behavior: 'script', script })] })

const playbackOf = (level = corridor()) => new Playback(new Timeline(level, 1), WIDTH)

function settle(playback, speed = 1) {
  while (playback.isBusy) playback.tick(0.1, speed)
}

test('a hero glides at the speed asked for', () => {
  const playback = playbackOf()
  playback.run()
  playback.tick(0.125, 2)
  expect(playback.placeOf(0)).toEqual({ x: 0.25, y: 0 })
  playback.tick(0.25, 2)
  expect(playback.placeOf(0)).toEqual({ x: 0.75, y: 0 })
  expect(playback.timeline.turn).toBe(1)
})

test('a pause lets the hero reach its cell, and no further', () => {
  const playback = playbackOf()
  playback.run()
  playback.tick(0.25, 1)
  playback.pause()
  settle(playback)
  expect(playback.placeOf(0)).toEqual({ x: 1, y: 0 })
})

test('without gliding, a hero is always on a cell', () => {
  const playback = playbackOf()
  playback.glides = false
  playback.step()
  expect(playback.placeOf(0)).toEqual({ x: 1, y: 0 })
})

test.each([3, 1000, Infinity])('at %d turns a second it stops on the last turn', (speed) => {
  const playback = playbackOf()
  playback.run()
  settle(playback, speed)
  expect(playback.timeline.now.end).toBe('scripts-done')
  expect(playback).toMatchObject({ target: 10, isAtEnd: true, isRunning: false, glide: 1 })
})

test('running from the end starts again', () => {
  const playback = playbackOf()
  playback.goTo(Infinity)
  settle(playback)
  playback.run()
  expect(playback).toMatchObject({ target: 0, isRunning: true })
})

test('a far turn is reached over many frames', () => {
  const wanderer = new Hero(0, 0, 'Ada', 5)
  const rules = { maxTurns: 5_000_000 }
  const playback = playbackOf(Level.blank(WIDTH, 1, { heroes: [wanderer], rules }))
  playback.goTo(4_999_999)
  settle(playback)
  expect(playback.timeline.turn).toBe(4_999_999)
  expect(playback.recorded.explored).toBe(5_000_000)
})

test('what is recorded follows a player who takes another way of the same length', () => {
  const level = corridor()
  level.terrain.setGold(1, 0, 3)
  level.terrain.setGold(5, 0, 1)
  const playback = new Playback(new Play(level, 1, 0), WIDTH)
  const gold = computed(() => playback.recorded.series(0).gold)
  const move = (letter) => playback.timeline.move(letter) && playback.catchUp({ stepped: true })

  move('d')
  expect(gold.value).toEqual([0, 3])
  playback.goTo(0)
  move('.')
  expect(gold.value).toEqual([0, 0])
})

const scripted = (script, more) =>
  playbackOf(
    sketch(['@' + '.'.repeat(WIDTH - 1)], { heroes: [{ behavior: 'script', script }], ...more }),
  )

test('a hero glides onto a portal, and never across to where it leads', () => {
  const playback = scripted('d.', { portals: [{ x: 1, y: 0, to: { x: 9, y: 0 } }] })
  playback.run()
  playback.tick(0.35, 1)
  expect(playback.placeOf(0)).toEqual({ x: expect.closeTo(0.5), y: 0 })
  playback.tick(0.4, 1)
  expect(playback.placeOf(0)).toEqual({ x: 9, y: 0 })
})

test('a monster glides up to its death, and is back when the run is rewound', () => {
  const bat = { x: 3, y: 0, name: 'Bat', damage: 1, movement: 'patrol', route: 'a' }
  const playback = scripted('.....', { monsters: [bat], exits: [{ x: 11, y: 0 }] })
  const placesAt = (turn) => {
    playback.goTo(turn)
    const before = playback.places.ofMonster(0, playback.glide)?.x
    playback.run()
    playback.tick(0.5, 1)
    return [before, playback.places.ofMonster(0, playback.glide)?.x]
  }
  expect([2, 0, 1].map(placesAt)).toEqual([
    [1, 0.5],
    [3, 2.5],
    [2, 1.5],
  ])
  playback.goTo(3)
  expect(playback.places.ofMonster(0, playback.glide)).toBeNull()
})
