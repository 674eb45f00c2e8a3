// Uses the real app at random: menu commands, gestures, keys, buttons, fields and tabs.
import { join } from 'node:path'
import { Random } from '#core/random'
import { playCodeOf, wholeGame } from '#core/testing/whole-game'
import { expect, type Locator } from '@playwright/test'
import { levelCanvas } from './editor'
import type { App } from './launch'
import { levelAt } from './level-files'
import { writeFilesToOpen } from './random-walk-files'

const MOST_TABS = 4
/** Longer than work can take before it shows as a task. */
const REST_MILLISECONDS = 1500
const TYPED = [
  '0',
  '1',
  '3',
  '9',
  '17',
  '40',
  '0.5',
  '-1',
  '',
  'x',
  'wasd',
  '=1+1',
  '<b>',
  '[1',
  'Ж',
  'red',
  '5000',
  '2, 1',
  'two\nlines',
  playCodeOf(wholeGame()),
]
const KEYS =
  'w a s d . ArrowUp ArrowLeft Shift+ArrowDown ArrowRight Enter Escape Delete Tab F5 F7 PageUp PageDown'
/** Of the tools that place things. */
const THING_KEYS = 'm h o i u t j n w 5 6'
const SAMPLES = ['Gatehouse', 'Dragon Keep', 'Warlock Tower', 'Haunted Hedges']
/** It would scale the page under the pointer's feet, and has a test of its own. */
const SKIPPED_SUBMENU = 'Interface Size'

export class RandomWalk {
  /** What was done, for the report of a failure. */
  readonly trail: string[] = []
  private readonly random: Random
  private readonly page
  private readonly files: string[]

  constructor(
    private readonly app: App,
    private readonly folder: string,
    seed: number,
  ) {
    this.random = new Random(seed)
    this.page = app.page
    this.files = writeFilesToOpen(folder)
  }

  async walk(steps: number) {
    // The system's print dialog would wait for a person.
    await this.page.evaluate("print = () => dispatchEvent(new Event('afterprint')); 0")
    for (let step = 0; step < steps; step++) {
      await this.app.stubOpenDialog(this.pick(this.files))
      await this.app.stubSaveDialog(join(this.folder, `${this.trail.length}.mazewright`))
      const action = await this.chooseAction()
      this.trail.push(`${action.name} ${await action.call(this)}`)
      expect(this.app.errors, `after ${this.trail.slice(-12).join('; ')}`).toEqual([])
    }
  }

  /** Saves every tab, reads each file back, and closes the tab. Gives how many there were. */
  async saveAndCloseAll(): Promise<number> {
    await this.settle()
    const count = await this.tabs.count()
    for (let left = count; left > 0; left--) {
      const name = `kept-${this.trail.push('save')}.mazewright`
      await this.app.saveAs(join(this.folder, name))
      await expect(this.page.locator('nav [aria-current=true]')).toHaveText(name)
      const { width, height } = levelAt(join(this.folder, name))
      await expect(this.page.getByTestId('level-size')).toHaveText(`${width} × ${height}`)
      await this.app.clickMenu('File', 'Close Tab')
      await expect(this.tabs).toHaveCount(left - 1)
    }
    return count
  }

  /** The last steps may still be opening a tab or a dialog. This waits until the window rests. */
  private async settle() {
    await expect(async () => {
      await this.leaveDialogs()
      const before = await this.tabs.allInnerTexts()
      await this.page.waitForTimeout(REST_MILLISECONDS)
      expect(await this.tabs.allInnerTexts()).toEqual(before)
      expect(await this.page.locator('dialog, .task').count()).toBe(0)
    }).toPass()
  }

  private get tabs() {
    return this.page.locator('nav .name')
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[this.random.below(items.length)]
  }

  private async chooseAction() {
    if ((await this.page.getByRole('dialog').count()) > 0) {
      return this.pick([this.type, this.click, this.click, this.submit, this.leaveDialogs])
    }
    const tabCount = await this.tabs.count()
    if (tabCount === 0) return this.openSample
    if (tabCount > MOST_TABS) return this.closeTab
    const { command, gesture, key, click } = this
    const often = [command, command, command, gesture, gesture, key, key, click, click]
    const placing = [this.place, this.placeFromPalette, this.wire]
    return this.pick([...often, this.type, this.wheel, this.switchTab, ...placing, this.open])
  }

  private async command() {
    const choice = this.random.fraction()
    return this.app.electron.evaluate(
      ({ Menu }, [choice, skipped]) => {
        const items = []
        for (const queue = [...Menu.getApplicationMenu().items]; queue.length > 0;) {
          const item = queue.shift()
          if (!item.enabled || item.role || item.type === 'separator' || item.label === skipped)
            continue
          if (item.submenu) queue.push(...item.submenu.items)
          else items.push(item)
        }
        const item = items[Math.floor(choice * items.length)]
        item.click()
        return item.label
      },
      [choice, SKIPPED_SUBMENU] as const,
    )
  }

  private async pointOnCanvas() {
    const box = await levelCanvas(this.page).evaluateAll((all) =>
      all[0]?.getBoundingClientRect().toJSON(),
    )
    if (!box) return
    const along = (length: number) => length * (0.1 + 0.8 * this.random.fraction())
    await this.page.mouse.move(box.x + along(box.width), box.y + along(box.height))
  }

  private async gesture() {
    const button = this.pick(['left', 'left', 'left', 'right', 'middle'] as const)
    const interruption = this.pick([
      null,
      null,
      null,
      null,
      'Escape',
      'Control+z',
      'F5',
      'Control+PageDown',
    ])
    await this.pointOnCanvas()
    await this.page.mouse.down({ button })
    for (let moves = this.random.below(3); moves > 0; moves--) await this.pointOnCanvas()
    if (interruption) await this.page.keyboard.press(interruption)
    await this.page.mouse.up({ button })
    return `${button} ${interruption}`
  }

  private async place() {
    const key = this.pick(THING_KEYS.split(' '))
    await levelCanvas(this.page).evaluateAll((all) => all[0]?.focus())
    await this.page.keyboard.press(key)
    return `${key} ${await this.gesture()}`
  }

  private async placeFromPalette() {
    const palette = this.page.getByRole('region', { name: 'Palette' })
    if (!(await palette.isVisible())) await this.page.keyboard.press('q')
    return `${await this.clickOne(palette.getByRole('button'))} ${await this.gesture()}`
  }

  private async wire() {
    await levelCanvas(this.page).evaluateAll((all) => all[0]?.focus())
    await this.page.keyboard.press('w')
    return `${await this.gesture()}, ${await this.gesture()}`
  }

  /** By its key, since a dialog may be about to open and disable the menu. */
  private async open() {
    await this.page.keyboard.press('ControlOrMeta+o')
  }

  private async wheel() {
    const zooms = this.random.below(2) === 0
    await this.pointOnCanvas()
    if (zooms) await this.page.keyboard.down('Control')
    await this.page.mouse.wheel(0, this.random.below(400) - 200)
    await this.page.keyboard.up('Control')
    return zooms ? 'zoom' : 'pan'
  }

  private async key() {
    const key = this.pick(KEYS.split(' '))
    await this.page.keyboard.press(key)
    return key
  }

  /** Clicks where one of `targets` is. What moved or covers it gets the click, as with a user. */
  private async clickOne(targets: Locator): Promise<string | undefined> {
    const target = await targets.evaluateAll((all, choice) => {
      const scope = [...document.querySelectorAll('dialog')].at(-1) ?? document.body
      const shown = all.filter((each) => scope.contains(each) && each.checkVisibility())
      const element = shown[Math.floor(choice * shown.length)]
      if (!element) return
      element.scrollIntoView({ block: 'nearest' })
      const { x, y, width, height } = element.getBoundingClientRect()
      const name = element.ariaLabel ?? element.labels?.[0]?.textContent ?? element.textContent
      return { x: x + width / 2, y: y + height / 2, name: name.trim().slice(0, 40) }
    }, this.random.fraction())
    if (target) await this.page.mouse.click(target.x, target.y)
    return target?.name
  }

  private click() {
    return this.clickOne(
      this.page.locator(
        'button:enabled, [role=option], [role=slider], [type=radio], [type=checkbox]',
      ),
    )
  }

  private async type() {
    const text = this.pick(TYPED)
    const field = await this.clickOne(this.page.locator('input.input, textarea'))
    await this.page.keyboard.press('ControlOrMeta+a')
    if (text) await this.page.keyboard.insertText(text)
    else await this.page.keyboard.press('Backspace')
    return `${text} into ${field}`
  }

  private switchTab() {
    return this.clickOne(this.tabs)
  }

  private submit() {
    return this.clickOne(this.page.locator('[type=submit]'))
  }

  private async leaveDialogs() {
    await expect(async () => {
      // Escape alone would ask to discard, and take that back, for ever.
      const discard = this.page.getByRole('dialog', { name: /^Discard/ })
      if (await discard.isVisible()) await this.submit()
      else await this.page.keyboard.press('Escape')
      expect(await this.page.locator('dialog, [role=menu]:visible').count()).toBe(0)
    }).toPass()
  }

  private async openSample() {
    await this.app.clickMenu('File', 'Open Sample', this.pick(SAMPLES))
    await this.tabs.first().waitFor()
  }

  private async closeTab() {
    await this.app.clickMenu('File', 'Close Tab')
  }
}
