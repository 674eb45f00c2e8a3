import { figureOf } from '#core/art/figure-of'
import { thingFigure } from '#core/art/thing-figure'
import type { Figure } from '#core/sprites/figure'
import { DIRECTIONS } from '#core/maze/directions'
import type { Word } from '#core/publish/words'
import type { Attempt } from './attempt'
import { button, element, figureIcon, nodesOf, symbolIcon, type Child } from './dom'
import type { Game } from './game'
import type { Controls } from './input'
import { noticeOf, tellEvent } from './notices'
import { numeral, say, sayTurns } from './words'

const REPEATS_AFTER_MILLISECONDS = 280
const REPEAT_MILLISECONDS = 40

const stat = (figure: Figure, name: string, shown: string, spoken = shown) =>
  element(
    'span',
    { class: 'stat', role: 'img', title: name, 'aria-label': `${name} ${spoken}` },
    figureIcon(figure),
    shown,
  )

function keyStats({ level, hero }: Attempt): Child[] {
  return [...new Set(hero.keys)].map((key) => {
    const count = hero.keys.filter((each) => each === key).length
    const item = level.items.find((each) => each.key === key)
    return stat(
      figureOf((item && thingFigure(level, item).png) ?? 'key', { key }),
      say('key', { key }),
      count > 1 ? `×${count}` : '',
      `×${count}`,
    )
  })
}

function statsOf({ attempt, shown }: Game): Child[] {
  const { hero } = attempt
  const health = attempt.state === 'lost' ? 0 : hero.health
  return [
    shown.health && stat(figureOf('heart'), say('health'), numeral(health)),
    shown.gold && stat(figureOf('coins'), say('gold'), numeral(hero.wallet)),
    shown.attack && stat(figureOf('sword'), say('attack'), numeral(hero.attack)),
    (shown.attack || hero.defense > 0) &&
      stat(figureOf('shield'), say('defense'), numeral(hero.defense)),
    ...keyStats(attempt),
  ]
}

function placeOf({ attempt: { level, floor, play }, current: { par } }: Game): Child[] {
  const floorName =
    floor >= 0 && (level.floors[floor].name || say('floorNumber', { number: floor + 1 }))
  const turns = [sayTurns(play.turn), par.turns !== undefined && say('par', { count: par.turns })]
  const dotted = (parts: unknown[]) => parts.filter(Boolean).join(' · ')
  return [element('h1', {}, dotted([level.name, floorName])), element('span', {}, dotted(turns))]
}

/** Each steps as it is touched, and goes on while it is held. */
function createPad(controls: Controls): HTMLElement {
  let timer = 0
  for (const type of ['pointerup', 'pointercancel', 'blur'])
    addEventListener(type, () => clearTimeout(timer))
  const buttons = DIRECTIONS.map(({ name, letter }) => {
    const made = element(
      'button',
      { type: 'button', class: name, 'aria-label': say(name) },
      symbolIcon(letter),
    )
    function step(isHeld: boolean): void {
      clearTimeout(timer)
      timer = window.setTimeout(
        step,
        isHeld ? REPEAT_MILLISECONDS : REPEATS_AFTER_MILLISECONDS,
        true,
      )
      controls.steer(letter, isHeld)
    }
    made.addEventListener('pointerdown', (event) => {
      event.preventDefault()
      step(false)
    })
    made.addEventListener('contextmenu', (event) => event.preventDefault())
    // A screen reader or a key clicks with no pointer.
    made.addEventListener('click', ({ detail }) => detail === 0 && controls.steer(letter, false))
    return made
  })
  return element('div', { class: 'pad' }, ...buttons)
}

/** The bars above and below the level. */
export function createHud(game: Game, controls: Controls) {
  const stats = element('div', { class: 'stats' })
  const place = element('div', { class: 'place' })
  const message = element('p', { class: 'message', dir: 'auto' })
  const spoken = element('p', { class: 'unseen', role: 'status' })
  const tool = (word: Word, key: string, icon: Parameters<typeof symbolIcon>[0], run: () => void) =>
    button(
      { class: 'tool', title: `${say(word)} (${key})`, 'aria-label': say(word) },
      run,
      symbolIcon(icon),
    )
  const undo = tool('undo', 'Z', 'undo', () => game.undo())
  const wait = tool('wait', say('spaceKey'), 'wait', controls.wait)
  const restart = tool('restart', 'R', 'restart', () => game.restart())
  const mute = tool('mute', 'M', 'sound', () => game.toggle('isMuted'))
  const menu = tool('menu', say('escapeKey'), 'menu', controls.menu)
  const pad = createPad(controls)
  const top = element('header', {}, stats, place)
  const bottom = element(
    'footer',
    {},
    message,
    spoken,
    pad,
    element('nav', {}, undo, wait, restart, mute, menu),
  )

  game.listen((happening) => {
    const { attempt, progress, screen } = game
    const { x, y } = attempt.hero
    stats.replaceChildren(...nodesOf(statsOf(game)))
    place.replaceChildren(...nodesOf(placeOf(game)))
    message.replaceChildren(...nodesOf([noticeOf(attempt, happening)]))
    const told = (happening.type === 'turn' ? attempt.events : []).flatMap(tellEvent)
    spoken.textContent = [
      ...told.map((each) => `${each}.`),
      say('position', { x, y }),
      message.textContent,
    ].join(' ')
    undo.disabled = !game.canUndo
    wait.hidden = !attempt.hasMovers
    pad.hidden = !progress.hasPad
    top.hidden = bottom.hidden = screen !== 'level'
    bottom.classList.toggle('padded', progress.hasPad)
    mute.setAttribute('aria-pressed', String(progress.isMuted))
    mute.replaceChildren(symbolIcon(progress.isMuted ? 'muted' : 'sound'))
  })
  return { top, bottom }
}
