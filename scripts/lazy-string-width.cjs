// Loading string-width compiles its emoji patterns, which takes longer than loading all of our own code. The bundles
// use this in its place, so that only a request that lines up text pays for it.
module.exports = (text) => require('../node_modules/string-width/index.js').default(text);
