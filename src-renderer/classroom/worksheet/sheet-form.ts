import { DEFAULT_SHEET, type SheetOptions } from '#core/worksheet/sheet'
import { reactive } from 'vue'

type Form = { -readonly [Key in keyof SheetOptions]: SheetOptions[Key] }

const usesLetter = /-(US|CA|MX|PH|CL|CO)$/.test(navigator.language)

/** The dialog's choices, kept for the next time it opens. */
export const form = reactive<Form>({ ...DEFAULT_SHEET, paper: usesLetter ? 'letter' : 'a4' })
