import { figureOf } from '#core/art/figure-of'
import { thingFigure } from '#core/art/thing-figure'
import type { Figure } from '#core/sprites/figure'
import { floorLabel } from '#core/level/floors'
import { formatCount } from '#core/limits'
import { DIRECTIONS } from '#core/maze/directions'
import { describeEvent } from '#core/simulation/events'
import { counted } from '#core/wording'
import type { Attempt } from './attempt'
import { describeDangers } from './costs'
import { button, element, figureIcon, nodesOf, symbolIcon, type Child } from './dom'
import type { Game, Happening } from './game'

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
    const item = level.items.find((each) => each.key === key)!
    const { png } = thingFigure(level, 'items', item)
    return stat(
      figureOf(png ?? 'key', { key }),
      `Key ${key}`,
      count > 1 ? `×${count}` : '',
      `×${count}`,
    )
  })
}

function statsOf(attempt: Attempt): Child[] {
  const { level, hero } = attempt
  const health = attempt.state === 'lost' ? 0 : hero.health
  const hasDuels = level.monsters.some((monster) => monster.health !== null)
  return [
    stat(figureOf('heart'), 'Health', formatCount(health)),
    stat(figureOf('coins'), 'Gold', formatCount(hero.wallet)),
    hasDuels && stat(figureOf('sword'), 'Attack', formatCount(hero.attack)),
    (hasDuels || hero.defense > 0) &&
      stat(figureOf('shield'), 'Defense', formatCount(hero.defense)),
    ...keyStats(attempt),
  ]
}

function placeOf({ attempt: { level, floor, play }, current: { par } }: Game): Child[] {
  const name = floor < 0 ? level.name : `${level.name} · ${floorLabel(level.floors, floor)}`
  const turns =
    counted(play.turn, 'turn') + (par.turns === undefined ? '' : ` · par ${formatCount(par.turns)}`)
  return [element('h1', {}, name), element('span', {}, turns)]
}

export const controlsHint = (): string =>
  matchMedia('(pointer: coarse)').matches
    ? 'Swipe to step, or tap where to go.'
    : window !== top && !document.hasFocus()
      ? 'Click where to go. After that, the arrow keys work too.'
      : 'Move with the arrow keys or W A S D, or click where to go.'

function goalOf({ level, play: { now } }: Attempt): string {
  if (level.exits.length > 0) return 'Reach the exit.'
  const left = [
    now.goldLeft > 0 && `${formatCount(now.goldLeft)} gold`,
    now.monstersLeft > 0 && counted(now.monstersLeft, 'monster'),
    now.itemsLeft > 0 && counted(now.itemsLeft, 'item'),
  ].filter(Boolean)
  return left.length > 0 ? `Clear the level: ${left.join(', ')} to go.` : ''
}

function messageOf(attempt: Attempt, happening: Happening): string {
  const { hero, play, level } = attempt
  if (attempt.state !== 'playing') return ''
  const blocked = 'toward' in happening && happening.isBlocked && happening.toward
  const door =
    blocked && level.maze.isOpen(blocked.x, blocked.y) && play.now.doorAt(blocked.x, blocked.y)
  if (door) return `Locked. It needs the ${door.key} key.`
  const dangers = DIRECTIONS.map(({ dx, dy }) =>
    describeDangers(attempt, { x: hero.x + dx, y: hero.y + dy }),
  )
  return (
    [...new Set(dangers)].filter(Boolean).join(' ') ||
    `${goalOf(attempt)} ${play.turn === 0 ? controlsHint() : ''}`
  )
}

/** The bars above and below the level. */
export function createHud(game: Game, toggleMenu: () => void) {
  const stats = element('div', { class: 'stats' })
  const place = element('div', { class: 'place' })
  const message = element('p', { class: 'message' })
  const spoken = element('p', { class: 'unseen', role: 'status' })
  const tool = (
    name: string,
    key: string,
    icon: Parameters<typeof symbolIcon>[0],
    run: () => void,
  ) =>
    button({ class: 'tool', title: `${name} (${key})`, 'aria-label': name }, run, symbolIcon(icon))
  const undo = tool('Undo', 'Z', 'undo', () => game.undo())
  const wait = tool('Wait', 'Space', 'wait', () => game.move('.'))
  const restart = tool('Restart', 'R', 'restart', () => game.restart())
  const mute = tool('Mute', 'M', 'sound', () => game.toggle('isMuted'))
  const tools = element(
    'nav',
    {},
    undo,
    wait,
    restart,
    mute,
    tool('Menu', 'Esc', 'menu', toggleMenu),
  )

  game.listen((happening) => {
    const { attempt, progress } = game
    const { x, y } = attempt.hero
    stats.replaceChildren(...nodesOf(statsOf(attempt)))
    place.replaceChildren(...nodesOf(placeOf(game)))
    message.replaceChildren(...nodesOf([messageOf(attempt, happening)]))
    const events = happening.type === 'turn' ? attempt.events : []
    const told = events.map((event) => `${describeEvent(event, attempt.level.heroes)}.`)
    spoken.textContent = [...told, `At (${x}, ${y}).`, message.textContent].join(' ')
    undo.disabled = !game.canUndo
    wait.hidden = !attempt.hasMovers
    mute.setAttribute('aria-pressed', String(progress.isMuted))
    mute.replaceChildren(symbolIcon(progress.isMuted ? 'muted' : 'sound'))
  })
  return {
    top: element('header', {}, stats, place),
    bottom: element('footer', {}, message, spoken, tools),
  }
}
