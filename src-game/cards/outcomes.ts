import { figureOf } from '#core/art/figure-of'
import { speechesOf } from '#drawing/speech'
import { button, element, figureIcon } from '../dom'
import type { Game } from '../game'
import { numeral, say, sayTurns } from '../words'
import { codeBox, heading, mainButton, note, row, type Card } from './parts'

const score = (name: string, value: number, par?: number) =>
  element(
    'div',
    {},
    element('strong', {}, numeral(value)),
    name,
    par !== undefined && element('small', {}, say('par', { count: par })),
  )

/** What a signal said in the last turn, which the card would hide. */
const lastWords = ({ attempt: { level, events } }: Game) =>
  speechesOf(level, events).map(({ text }) =>
    element('p', { class: 'last-words', dir: 'auto' }, text),
  )

export const winCard: Card = (game, { proceed }) => {
  const { attempt, current, data, hasNext, progress, shown } = game
  const { hero, play } = attempt
  const { turns: par, gold } = current.par
  const isAllWon =
    data.levels.length > 1 && data.levels.every(({ stamp }) => stamp.version in progress.best)
  const over = play.turn - (par ?? NaN)
  const goesOn = hasNext || !!data.story
  return [
    figureIcon(figureOf('crown')),
    heading(
      say(isAllWon && !hasNext ? 'wonGame' : hero.fate === 'escaped' ? 'escaped' : 'cleared'),
    ),
    ...lastWords(game),
    par !== undefined &&
      note(
        over > 0 ? say('overPar', { turns: sayTurns(over) }) : say(over < 0 ? 'underPar' : 'onPar'),
      ),
    element(
      'div',
      { class: 'scores' },
      score(say('turnsTitle'), play.turn, par),
      shown.gold && score(say('gold'), hero.wallet, gold),
      shown.health && score(say('health'), hero.health),
    ),
    row(
      goesOn &&
        button({ title: 'R' }, () => game.restart(), say(data.story ? 'tryAgain' : 'playAgain')),
      mainButton(say(hasNext ? 'nextLevel' : goesOn ? 'continue' : 'playAgain'), proceed),
    ),
    codeBox(game),
  ]
}

export const lossCard: Card = (game, { proceed }) => {
  const { events, play } = game.attempt
  const killers = events.flatMap((event) =>
    'monster' in event
      ? event.monster || say('aMonster')
      : 'trap' in event
        ? event.trap || say('aTrap')
        : [],
  )
  return [
    figureIcon(figureOf('grave')),
    heading(say('died')),
    ...lastWords(game),
    note(say('killedBy', { name: killers.at(-1) ?? say('theLevel'), turn: play.turn })),
    row(
      game.canUndo && button({ title: 'Z' }, () => game.undo(), say('undoLastStep')),
      mainButton(say('tryAgain'), proceed),
    ),
    codeBox(game),
  ]
}
