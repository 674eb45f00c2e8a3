// Just enough of W3C WebDriver, for the browsers that Playwright cannot drive.
import { expect } from '@playwright/test'

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf'

// prettier-ignore
const KEYS: Record<string, string> = {
  Backspace: '\ue003', Tab: '\ue004', Enter: '\ue006', Shift: '\ue008', Ctrl: '\ue009', Alt: '\ue00a',
  Escape: '\ue00c', Space: ' ',
  ArrowLeft: '\ue012', ArrowUp: '\ue013', ArrowRight: '\ue014', ArrowDown: '\ue015',
}

async function send(url: string, body?: object, method = 'POST') {
  const headers = { 'Content-Type': 'application/json' }
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) })
  const { value } = await response.json()
  if (!response.ok) throw new Error(`${url.split('/').at(-1)}: ${value.error}: ${value.message}`)
  return value
}

/** Runs in the page. Gives the element, or else all that the page says. */
function look(selector: string, text: string): Element | string {
  const shadows = [...document.querySelectorAll('div')].flatMap((each) => each.shadowRoot ?? [])
  const all = [document, ...shadows].flatMap((root) => [...root.querySelectorAll(selector)])
  return all.find((each) => each.textContent!.includes(text)) ?? document.body.innerText
}

/** A browser's window. Elements are named by a CSS selector and, if need be, a part of their text. */
export class Session {
  private constructor(private readonly url: string) {}

  static async start(driverUrl: string, alwaysMatch: object): Promise<Session> {
    await expect(() => send(`${driverUrl}/status`, undefined, 'GET')).toPass({ timeout: 30_000 })
    const { sessionId } = await send(`${driverUrl}/session`, { capabilities: { alwaysMatch } })
    return new Session(`${driverUrl}/session/${sessionId}`)
  }

  /** Any command of the standard that is a POST, such as `window/rect`. */
  command(path: string, body = {}) {
    return send(`${this.url}/${path}`, body)
  }

  goTo(url: string) {
    return this.command('url', { url })
  }

  /** Runs a function in the page, and waits for its promise. */
  evaluate(run: (...args: never[]) => unknown, ...args: unknown[]) {
    return this.command('execute/sync', { script: `return (${run})(...arguments)`, args })
  }

  /** Waits until some element shows this text, and gives it. */
  async find(selector: string, text = '') {
    let found
    await expect(async () => {
      found = await this.evaluate(look, selector, text)
      if (!found[ELEMENT]) throw new Error(`no ${selector} has "${text}". The page says:\n${found}`)
    }).toPass({ timeout: 30_000, intervals: [100] })
    return found
  }

  /** In its middle, with the mouse. */
  async click(selector: string, text?: string) {
    const origin = await this.find(selector, text)
    const actions = [
      { type: 'pointerMove', origin, x: 0, y: 0 },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ]
    await this.command('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] })
  }

  /** Presses each of `keys`, which spaces part: `Ctrl+a Backspace`. */
  press(keys: string) {
    return this.strike(
      keys.split(' ').map((chord) => chord.split('+').map((key) => KEYS[key] ?? key)),
    )
  }

  type(text: string) {
    return this.strike([...text].map((letter) => [letter]))
  }

  private async strike(chords: string[][]) {
    const actions = chords.flatMap((chord) => [
      ...chord.map((value) => ({ type: 'keyDown', value })),
      ...chord.toReversed().map((value) => ({ type: 'keyUp', value })),
    ])
    await this.command('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] })
  }
}
