// What `glibwon/cdk` exports.
export { Glibwon } from './glibwon.ts';
export type { GlibwonProps } from './options.ts';
