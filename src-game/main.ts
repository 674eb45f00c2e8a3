import { DATA_ID } from '#core/publish/game-data'
import { CardLayer } from './cards'
import { element } from './dom'
import { Game } from './game'
import './game.css'
import { createHud } from './hud'
import { listenToKeys, listenToPointer } from './input'
import { playSounds } from './sound'
import { Stage } from './stage'

const game = new Game(JSON.parse(document.getElementById(DATA_ID)!.textContent!))
const stage = new Stage(game)
const cards = new CardLayer(game)
const { top, bottom } = createHud(game, () => cards.toggleMenu())

document.body.append(top, element('main', {}, stage.canvas, cards.layer), bottom)
game.listen(() => (document.body.dataset.state = game.attempt.state))
listenToKeys(game, cards)
listenToPointer(game, stage)
playSounds(game)

addEventListener('storage', () => game.refresh())
// In a frame, keys are for the page around it until the game is clicked.
addEventListener('pointerdown', () => window.focus())
