/** Set by `.ci/run`. Without it the long runs are cut short or left out, so that `npm test` stays quick. */
export const THOROUGH = Boolean(process.env.THOROUGH);

/** How many of a seeded run's cases to try: all of them, or the first quarter. */
export const casesOf = (all) => (THOROUGH ? all : Math.ceil(all / 4));
