import { parse } from 'jsonc-parser'
import { computed, shallowRef } from 'vue'
import type { Meaning } from '#core/formats/legend/meanings'
import { withProjectValue } from '#core/formats/project/edit'
import { readProject, type Project } from '#core/formats/project/project'
import type { ChosenFile } from '#core/host/host'
import { InputError } from '#core/input-error'
import { problemOf } from '../problems'
import { host } from '../../workspace/host'

type Setting = [path: string[], value: unknown]

const withSettings = (text: string, settings: readonly Setting[]) =>
  settings.reduce((before, [path, value]) => withProjectValue(before, path, value), text)

async function readIfThere({ id }: ChosenFile) {
  if ((await host.fileVersion(id)) === null) return { text: '', version: null }
  const { bytes, version } = await host.readFile(id)
  return { text: new TextDecoder().decode(bytes), version }
}

/** A map's mazewright.json, with what the user has said in the preview. */
export class ProjectDraft {
  readonly #settings = shallowRef<readonly Setting[]>([])
  readonly #text = computed(() => withSettings(this.saved, this.#settings.value))
  readonly #project = computed(() => readProject(this.nearby))

  private constructor(
    readonly file: ChosenFile,
    private readonly saved: string,
  ) {}

  /** Undefined in a browser, and for a file that has a mistake: reading the map tells of that. */
  static async of(map: ChosenFile): Promise<ProjectDraft | undefined> {
    try {
      const file = await host.desktop?.projectFile(map.id)
      const draft = file && new ProjectDraft(file, (await readIfThere(file)).text)
      return draft?.project && draft
    } catch (error) {
      if (!(error instanceof InputError)) throw error
    }
  }

  get exists(): boolean {
    return this.saved !== ''
  }

  get isChanged(): boolean {
    return this.#settings.value.length > 0
  }

  get nearby() {
    return { fileName: this.file.name, content: this.#text.value || '{}' }
  }

  get project(): Project {
    return this.#project.value
  }

  /** As the file spells it, since a key serves in any letter case. */
  keyFor(type: string): string {
    const keys = [...this.project.things.keys()]
    if (keys.includes(type)) return type
    return keys.find((key) => key.toLowerCase() === type.toLowerCase()) ?? type
  }

  /** Whether its entry says more than what it is. */
  hasValuesFor(key: string): boolean {
    return Object.keys(parse(this.nearby.content).things?.[key] ?? {}).length > 1
  }

  set(...settings: Setting[]): void {
    this.#settings.value = [...this.#settings.value, ...settings]
  }

  /** Why these would be a mistake. */
  problemWith(...settings: Setting[]): string | null {
    try {
      withSettings(this.#text.value, settings)
      return null
    } catch (error) {
      return problemOf(error).replace(/^.*?line \d+: /, '')
    }
  }

  /** The numbers of what it was before go. */
  setMeaning(type: string, meaning: Meaning, isObject: boolean): void {
    const is = isObject && meaning === 'floor' ? 'nothing' : meaning
    this.set([['things', this.keyFor(type)], { is }])
  }

  /** Into the file as it is by now, which a text editor may have changed. */
  async save(): Promise<void> {
    while (this.isChanged) {
      const { text, version } = await readIfThere(this.file)
      const bytes = new TextEncoder().encode(withSettings(text, this.#settings.value))
      if ((await host.writeFile(this.file.id, bytes, version)).written) return
    }
  }
}
