// The screens of a whole game: its title, its texts and its ending.
import { figureOf } from '#core/art/figure-of'
import { thingFigure } from '#core/art/thing-figure'
import { button, element, figureIcon } from '../dom'
import type { Game } from '../game'
import { say } from '../words'
import { byline, codeBox, heading, mainButton, note, type Card } from './parts'

const heroIcon = ({ attempt: { level } }: Game) => figureIcon(thingFigure(level, level.heroes[0]))

const prose = (text: string) =>
  element(
    'div',
    { class: 'prose' },
    ...text
      .trim()
      .split(/\n\s*\n/)
      .map((paragraph) => element('p', { dir: 'auto' }, paragraph)),
  )

export const titleCard: Card = (game, { proceed, toggleMenu }) => [
  heroIcon(game),
  heading(game.data.title),
  byline(game),
  element(
    'div',
    { class: 'choices' },
    mainButton(say(game.canContinue ? 'continue' : 'start'), proceed),
    game.canContinue && button({}, () => game.startAnew(), say('newGame')),
    button(
      { title: say('escapeKey') },
      toggleMenu,
      say(game.data.levels.length > 1 ? 'levels' : 'menu'),
    ),
  ),
]

const onward = (text: string, proceed: () => void) =>
  element('div', { class: 'choices' }, mainButton(text, proceed))

export const introCard: Card = (game, { proceed }) => [
  heading(game.data.title),
  prose(game.data.story!.intro),
  onward(say('continue'), proceed),
]

export const levelIntroCard: Card = ({ current, index }, { proceed }) => {
  const [number, { name }] = [say('levelNumber', { number: index + 1 }), current.packed]
  return [
    name && name !== number && element('p', { class: 'kicker' }, number),
    heading(name || number),
    prose(current.intro!),
    onward(say('continue'), proceed),
  ]
}

export const endingCard: Card = (game, { proceed }) => [
  figureIcon(figureOf('crown')),
  heading(say('theEnd')),
  prose(game.data.story!.ending),
  element(
    'div',
    { class: 'credits' },
    element('strong', { dir: 'auto' }, game.data.title),
    byline(game),
    note(say('madeWith')),
  ),
  onward(say('playAgain'), proceed),
  codeBox(game),
]
