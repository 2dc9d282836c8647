/** Something the user can put right. It is printed as a sentence, never as a stack trace. */
export class Failure extends Error {
  readonly exitCode: 1 | 2;

  constructor(message: string, exitCode: 1 | 2 = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}

export function getErrorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Level wraps the error that says what really happened. */
export function getCause(error: unknown): unknown {
  return error instanceof Error && error.cause ? error.cause : error;
}

/** Goes by the message, since LevelDB drops the system's error code. */
export function isDiskFull(error: unknown): boolean {
  return /no space left on device|quota exceeded/i.test(String(getCause(error)));
}

const PLAIN_REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'permission denied',
  ECONNREFUSED: 'the stack is not answering; check that it is running',
};

export function describeError(error: unknown): string {
  if (isDiskFull(error)) return 'the disk is full';
  if (!(error instanceof Error)) return String(error);
  return PLAIN_REASONS[getErrorCode(error) ?? ''] ?? (error.message || error.name);
}
