/** What the page of a team's sheet tells its script. */
export interface SheetFacts {
  /** Of the team's sheet for tonight. It names no night. */
  address: string;
  /** How the names of the team's drafts begin. */
  drafts: string;
  night: string;
  nextNight: string;
  /** The night that the server took for tonight when it drew the page. */
  today: string;
  timeZone: string | undefined;
}
