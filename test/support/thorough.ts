/** Set by `.ci/run`. Without it the long runs are cut short or left out, so that `npm test` stays quick. */
export const THOROUGH = Boolean(process.env.THOROUGH);
