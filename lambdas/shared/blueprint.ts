// What the CDK stack, the local stack and the handlers must agree on. Data only: lib/ imports nothing else from here.

/** Every key is a string. A deployed index cannot change what it projects, so each projects whole maps. */
export const TABLE = {
  partitionKey: 'pk',
  indexes: {
    byGame: { partitionKey: 'game', sortKey: 'rankKey', projects: ['format', 'shortlist'] },
    byLeague: { partitionKey: 'gameLeague', sortKey: 'rankKey', projects: ['format', 'shortlist'] },
    catalogue: { partitionKey: 'shelf', sortKey: 'place', projects: ['format', 'summary', 'totals'] },
  },
} as const;

export type IndexName = keyof typeof TABLE.indexes;

/** Partition keys start with these, which keeps the doors' ids apart and lets IAM keep each function's writes to its own. */
export const KEY_PREFIX = { upload: 'upload#', api: 'api#', league: 'league#' } as const;

export const ROUTES = {
  score: { method: 'POST', path: '/score', token: false },
  recordGame: { method: 'POST', path: '/games', token: true },
  putGame: { method: 'PUT', path: '/games/{id}', token: true },
  getGame: { method: 'GET', path: '/games/{id}', token: false },
  deleteGame: { method: 'DELETE', path: '/games/{id}', token: true },
  getUpload: { method: 'GET', path: '/uploads', token: false },
  listGames: { method: 'GET', path: '/games', token: false },
  listLeagues: { method: 'GET', path: '/leagues', token: false },
  listLevels: { method: 'GET', path: '/levels', token: false },
  hallOfFame: { method: 'GET', path: '/hall-of-fame', token: false },
  listScores: { method: 'GET', path: '/scores', token: false },
  getPlayer: { method: 'GET', path: '/player', token: false },
  standings: { method: 'GET', path: '/standings', token: false },
  listNights: { method: 'GET', path: '/nights', token: false },
  recap: { method: 'GET', path: '/recap', token: false },
  schedule: { method: 'GET', path: '/schedule', token: false },
  awards: { method: 'GET', path: '/awards', token: false },
  getRules: { method: 'GET', path: '/rules', token: false },
  putRules: { method: 'PUT', path: '/rules', token: true },
  deleteRules: { method: 'DELETE', path: '/rules', token: true },
  getPrivacy: { method: 'GET', path: '/privacy', token: true },
  putPrivacy: { method: 'PUT', path: '/privacy', token: true },
  page: { method: 'GET', path: '/', token: false },
  pageLeagues: { method: 'GET', path: '/view/leagues', token: false },
  pageLeague: { method: 'GET', path: '/view/league', token: false },
  pageOtherSeason: { method: 'GET', path: '/view/season', token: false },
  pageNight: { method: 'GET', path: '/view/night', token: false },
  pagePlayer: { method: 'GET', path: '/view/player', token: false },
  pageSchedule: { method: 'GET', path: '/view/schedule', token: false },
  pageTeam: { method: 'GET', path: '/view/team', token: false },
  pageAwards: { method: 'GET', path: '/view/awards', token: false },
  pageStandingSheet: { method: 'GET', path: '/view/standing-sheet', token: false },
  pageScoreSheets: { method: 'GET', path: '/view/score-sheets', token: false },
  pageLevel: { method: 'GET', path: '/view/level', token: false },
  pageSheet: { method: 'GET', path: '/view/sheet', token: false },
  pageEnter: { method: 'GET', path: '/view/enter', token: false },
  pageDownload: { method: 'GET', path: '/view/download', token: false },
  pageAsset: { method: 'GET', path: '/assets/{name}', token: false },
  // The page signs its visitors in itself.
  pageSignIn: { method: 'GET', path: '/view/sign-in', token: false },
  pageSignInForm: { method: 'POST', path: '/view/sign-in', token: false },
  pageTonight: { method: 'GET', path: '/view/tonight', token: false },
  pageTonightForm: { method: 'POST', path: '/view/tonight', token: false },
  pageDesk: { method: 'GET', path: '/view/desk', token: false },
  pageEdit: { method: 'GET', path: '/view/desk/edit', token: false },
  pageEditForm: { method: 'POST', path: '/view/desk/edit', token: false },
  pageRulesFile: { method: 'GET', path: '/view/desk/file', token: false },
  pageLinks: { method: 'GET', path: '/view/desk/links', token: false },
  pageLinksForm: { method: 'POST', path: '/view/desk/links', token: false },
  pagePrivacy: { method: 'GET', path: '/view/desk/privacy', token: false },
  pagePrivacyForm: { method: 'POST', path: '/view/desk/privacy', token: false },
  pageNextSeason: { method: 'GET', path: '/view/desk/next-season', token: false },
  pageNextSeasonForm: { method: 'POST', path: '/view/desk/next-season', token: false },
  pageForm: { method: 'POST', path: '/', token: false },
  pageChange: { method: 'POST', path: '/view/sheet', token: false },
  openApi: { method: 'GET', path: '/openapi.json', token: false },
} as const;

export type RouteName = keyof typeof ROUTES;
export type PageName = Extract<RouteName, `page${string}`>;
export type ApiName = Exclude<RouteName, PageName>;

export const VARIABLES = {
  table: 'TABLE_NAME',
  uploadBucket: 'UPLOAD_BUCKET',
  reportBucket: 'REPORT_BUCKET',
  tokenSecret: 'TOKEN_SECRET_ARN',
  tokenOnEveryRoute: 'TOKEN_ON_EVERY_ROUTE',
} as const;

/** Embedded metrics. The dimension's value is the table's name, which tells one deployment from another. */
export const METRICS = {
  namespace: 'Glibwon',
  dimension: 'Table',
  names: ['Accepted', 'Rejected', 'Withdrawn', 'Games'],
} as const;

export const FUNCTIONS = {
  // Memory buys CPU, which shortens the cold start; API Gateway gives up at 30 s.
  'score-game': { memoryMiB: 512, timeoutSeconds: 25 },
  // Some new accounts allow no more memory. It buys under a third of a core, on which the largest files take minutes.
  'score-upload': { memoryMiB: 512, timeoutSeconds: 600 },
} as const;

/** The default for the whole API. It keeps the worst day that a stranger can cause under $25: see docs/performance.md. */
export const THROTTLE = { rateLimit: 12, burstLimit: 100 } as const;
