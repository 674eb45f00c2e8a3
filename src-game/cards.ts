import { figureOf } from '#core/art/figure-of'
import { formatCount } from '#core/limits'
import { counted } from '#core/wording'
import { button, element, figureIcon, nodesOf, type Child } from './dom'
import type { Game } from './game'
import { controlsHint } from './hud'
import type { Cards } from './input'

const row = (...children: Child[]) => element('div', { class: 'row' }, ...children)
const note = (text: string) => element('p', { class: 'note' }, text)

const score = (name: string, value: number, remark: string | false) =>
  element(
    'div',
    {},
    element('strong', {}, formatCount(value)),
    name,
    remark && element('small', {}, remark),
  )

/** A frame may refuse the clipboard, so the code is also there to be selected. */
function codeBox(code: string | null): Child {
  if (!code) return null
  const field = element('input', { readonly: '', value: code, 'aria-label': 'Play code' })
  field.addEventListener('focus', () => field.select())
  async function copy(): Promise<void> {
    field.focus()
    const isCopied =
      document.execCommand('copy') ||
      (await navigator.clipboard?.writeText(code!).then(
        () => true,
        () => false,
      ))
    copier.textContent = isCopied ? 'Copied' : 'Copy it by hand'
  }
  const copier = button({}, copy, 'Copy code')
  return element(
    'div',
    { class: 'code' },
    note('Send the designer this code of your plays. It holds only your moves.'),
    row(field, copier),
  )
}

function winCard(game: Game, proceed: () => void): Child[] {
  const { attempt, current, data, hasNext, progress } = game
  const { hero, play } = attempt
  const { turns: par, gold } = current.par
  const isAllWon =
    data.levels.length > 1 && data.levels.every(({ stamp }) => stamp.version in progress.best)
  const over = play.turn - (par ?? NaN)
  return [
    figureIcon(figureOf('crown')),
    element(
      'h2',
      {},
      isAllWon && !hasNext
        ? 'You won the game!'
        : hero.fate === 'escaped'
          ? 'You escaped!'
          : 'Level cleared!',
    ),
    par !== undefined &&
      note(
        over > 0
          ? `${counted(over, 'turn')} over par.`
          : over < 0
            ? 'You beat par!'
            : 'Right on par!',
      ),
    element(
      'div',
      { class: 'scores' },
      score(
        play.turn === 1 ? 'turn' : 'turns',
        play.turn,
        par !== undefined && `par ${formatCount(par)}`,
      ),
      score('gold', hero.wallet, gold !== undefined && `par ${formatCount(gold)}`),
      score('health', hero.health, false),
    ),
    row(
      hasNext && button({ title: 'R' }, () => game.restart(), 'Play again'),
      button({ class: 'main', title: 'Enter' }, proceed, hasNext ? 'Next level' : 'Play again'),
    ),
    codeBox(game.code),
  ]
}

function lossCard(game: Game, proceed: () => void): Child[] {
  const last = game.attempt.events.at(-1)
  const killer =
    last &&
    ('monster' in last ? last.monster || 'A monster' : 'trap' in last && (last.trap || 'A trap'))
  return [
    figureIcon(figureOf('grave')),
    element('h2', {}, 'You died'),
    note(`${killer || 'The level'} got you on turn ${formatCount(game.attempt.play.turn)}.`),
    row(
      game.canUndo && button({ title: 'Z' }, () => game.undo(), 'Undo last step'),
      button({ class: 'main', title: 'Enter' }, proceed, 'Try again'),
    ),
    codeBox(game.code),
  ]
}

function menuCard(game: Game, proceed: () => void): Child[] {
  const { data, progress } = game
  const levels = data.levels.map(({ packed, stamp, par }, index) => {
    const best = progress.best[stamp.version]
    const result = [
      best !== undefined && `✓ ${counted(best, 'turn')}`,
      par.turns !== undefined && `par ${formatCount(par.turns)}`,
    ]
    const name = element('span', {}, `${index + 1}. ${packed.name}`)
    return button(
      { 'aria-current': String(index === game.index) },
      () => game.goTo(index),
      name,
      element('small', {}, result.filter(Boolean).join(' · ')),
    )
  })
  return [
    element('h2', {}, data.title),
    element('div', { class: 'levels' }, ...levels),
    note(
      `${controlsHint()} The number on a monster or a trap is the health that it would cost you.`,
    ),
    !game.canSave &&
      note('This page may not store anything, so your progress lasts until you leave it.'),
    row(
      !data.fog &&
        button(
          { title: 'F', 'aria-pressed': String(progress.hasFog) },
          () => game.toggle('hasFog'),
          `Fog: ${progress.hasFog ? 'on' : 'off'}`,
        ),
      button({ class: 'main', title: 'Esc' }, proceed, 'Resume'),
    ),
    codeBox(game.code),
  ]
}

/** What lies over the level: the menu, or how a play ended. */
export class CardLayer implements Cards {
  readonly layer = element('div', { class: 'layer' })
  showsMenu = false

  constructor(private readonly game: Game) {
    this.layer.addEventListener('click', ({ target }) => target === this.layer && this.toggleMenu())
    game.listen(({ type }) => {
      if (type !== 'setting') this.showsMenu = false
      this.#show()
    })
  }

  toggleMenu(): void {
    this.showsMenu = !this.showsMenu
    this.#show()
  }

  proceed(): void {
    const { game } = this
    const { state } = game.attempt
    if (this.showsMenu) this.toggleMenu()
    else if (state === 'won' && game.hasNext) game.goTo(game.index + 1)
    else if (state !== 'playing') game.restart()
  }

  #show(): void {
    const { state } = this.game.attempt
    const card = this.showsMenu
      ? menuCard
      : state === 'won'
        ? winCard
        : state === 'lost' && lossCard
    this.layer.hidden = !card
    this.layer.classList.toggle('ending', !this.showsMenu)
    if (!card) return this.layer.replaceChildren()
    const content = nodesOf(card(this.game, () => this.proceed()))
    const dialog = element('section', { role: 'dialog', tabindex: '-1' }, ...content)
    dialog.setAttribute('aria-label', dialog.querySelector('h2')!.textContent!)
    this.layer.replaceChildren(dialog)
    if (document.hasFocus()) dialog.focus({ preventScroll: true })
  }
}
