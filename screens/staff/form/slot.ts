import { pathTo } from '../../shared/forms/field-path';

type Change<Value> = (value: Value) => Value;

interface Form {
  /** The error messages, keyed by field path. */
  problems: ReadonlyMap<string, string>;
  onEdit: (path: string) => void;
  /** Blocks the submit button during an upload. */
  onUploading: (busy: boolean) => void;
}

/** A lens on one path in a form's values. It gives the value there, a way to change it, and its error. */
export class Slot<Value> {
  constructor(
    readonly value: Value,
    private readonly apply: (change: Change<Value>) => void,
    readonly form: Form,
    readonly path = '',
  ) {}

  /** Applies the change to the latest value, so that a slow upload does not undo what was typed meanwhile. */
  update(change: Change<Value>): void {
    this.form.onEdit(this.path);
    this.apply(change);
  }

  set(value: Value): void {
    this.update(() => value);
  }

  get error(): string | undefined {
    return this.form.problems.get(this.path);
  }

  /** Whether this field, or any field inside it, has an error. */
  get hasProblem(): boolean {
    return [...this.form.problems.keys()].some((path) => `${path}.`.startsWith(`${this.path}.`));
  }

  at<Key extends keyof Value & string>(key: Key): Slot<Value[Key]> {
    return this.part(key, this.value[key], (whole, change) => ({ ...whole, [key]: change(whole[key]) }));
  }

  /** Returns the slot of some of the fields, for a group of inputs that several forms share. */
  pick<Key extends keyof Value>(): Slot<Pick<Value, Key>> {
    return new Slot<Pick<Value, Key>>(
      this.value,
      (change) => this.apply((whole) => ({ ...whole, ...change(whole) })),
      this.form,
      this.path,
    );
  }

  /** Returns the slot of a dictionary entry, which reads as `blank` while the entry is absent. */
  entry<Entry>(this: Slot<Record<string, Entry>>, key: string, blank: Entry): Slot<Entry> {
    return this.part(key, this.value[key] ?? blank, (whole, change) => ({
      ...whole,
      [key]: change(whole[key] ?? blank),
    }));
  }

  items<Item>(this: Slot<Item[]>): Slot<Item>[] {
    return this.value.map((item, index) =>
      this.part(index, item, (whole, change) =>
        whole.map((each, at) => (at === index ? change(each) : each)),
      ),
    );
  }

  private part<Part>(
    key: string | number,
    part: Part,
    put: (whole: Value, change: Change<Part>) => Value,
  ): Slot<Part> {
    return new Slot(
      part,
      (change) => this.apply((whole) => put(whole, change)),
      this.form,
      pathTo(this.path, key),
    );
  }
}
