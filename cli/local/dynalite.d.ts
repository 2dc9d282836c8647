declare module 'dynalite' {
  import type { Server } from 'node:http';

  export default function dynalite(options: { path?: string; createTableMs?: number }): Server;
}

declare module 'dynalite/db/index.js' {
  import type { Level } from 'level';

  const stores: { create(options: object): { db: Level } };
  export default stores;
}
