/** Besides 0, for done. A command sets `process.exitCode` for a no, and throws for bad input. */
export const EXIT_STATUS = { answerIsNo: 1, badInput: 2 } as const
