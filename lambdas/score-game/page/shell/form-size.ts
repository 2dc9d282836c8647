// The words for a form that is too large. The browser's script uses them too, so this file needs no request.
import { KiB, LIMITS } from '@glibwon/core/page';

const REMEDY = 'Choose fewer files, or ask the secretary to upload a large one.';

export const FORM_TOO_LARGE = `This page takes ${LIMITS.bodyBytes / KiB} KiB at a time. ${REMEDY}`;
