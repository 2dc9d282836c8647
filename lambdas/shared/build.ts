import { randomUUID } from 'node:crypto';

/**
 * Differs whenever the code that is running may differ. The build puts a digest of the source in place of the variable.
 * Code that is run without a build cannot know what it is, so it matches no other process.
 */
export const BUILD = `${process.env.GLIBWON_SOURCE_DIGEST ?? randomUUID()} ${process.version}`;
