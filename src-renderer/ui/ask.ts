import { openDialog } from './dialogs'
import QuestionDialog from './QuestionDialog.vue'

export interface Question<Answer extends string = string> {
  title: string
  message: string
  /** Listed under the message. */
  details?: readonly string[]
  /** Button labels, the default first. With none, the dialog only informs. */
  answers?: readonly Answer[]
}

/** Gives the label of the chosen button, or undefined for Cancel. */
export const ask = <const Answer extends string>(question: Question<Answer>) =>
  openDialog<Answer>(QuestionDialog, { question })
