import { buildReport, scoreFile } from '@glibwon/core';

/** The whole report on a file's bytes or text, or its rejection. */
export async function readReport(content, hints?) {
  const result = await scoreFile(Buffer.from(content), hints);
  return result.accepted ? buildReport(result) : result;
}
