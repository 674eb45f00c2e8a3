import { readFileSync } from 'node:fs'
import type { z } from 'zod'
import { writeFileAtomic } from '#node/atomic-write'

const VERSION = 1

/** A small file of the app's own. One that is missing or damaged reads as null. */
export class StoredJson<Value> {
  constructor(
    private readonly path: string,
    private readonly schema: z.ZodType<Value>,
  ) {}

  read(): Value | null {
    try {
      const { version, value } = JSON.parse(readFileSync(this.path, 'utf8'))
      return version === VERSION ? this.schema.parse(value) : null
    } catch {
      return null
    }
  }

  write(value: Value): Promise<void> {
    return writeFileAtomic(this.path, JSON.stringify({ version: VERSION, value }, null, 2))
  }
}
