import * as css from './product-name.css';

/** A longer one might not fit a narrow column. */
const MAX_MODEL_LENGTH = 10;

/** A line must not break inside a model such as NH-100. */
export const ProductName = ({ name }: { name: string }) =>
  name.split(/(\w+-\d[\w.-]*)/).map((part, place) =>
    place % 2 === 0 ? (
      part
    ) : (
      <span key={place} className={part.length > MAX_MODEL_LENGTH ? undefined : css.model}>
        {part}
      </span>
    ),
  );
