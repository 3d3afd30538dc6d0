import { ApiError } from '../../services/client';
import { Code } from '../../services/contract/codes';

/** A refusal that screens show in these words, as they would the mall's own. */
export const forbidden = (message: string | undefined): ApiError =>
  new ApiError({ kind: 'refused', code: Code.forbidden, errorData: undefined }, message);
