type Change<Value> = (value: Value) => Value;

interface Form {
  /** What to say about a field, by its path. */
  problems: ReadonlyMap<string, string>;
  onEdit: (path: string) => void;
  /** Holds the submit button back while a file is on its way. */
  onUploading: (busy: boolean) => void;
}

export const pathTo = (parent: string, key: string | number): string =>
  parent ? `${parent}.${key}` : String(key);

/** One place in a form's values: what is there, how to change it, and what is wrong with it. */
export class Slot<Value> {
  constructor(
    readonly value: Value,
    private readonly apply: (change: Change<Value>) => void,
    readonly form: Form,
    readonly path = '',
  ) {}

  /** Works on the latest value, so an upload that ends late undoes nothing that was typed meanwhile. */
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

  /** Whether it, or anything in it, has a problem. */
  get hasProblem(): boolean {
    return [...this.form.problems.keys()].some((path) => `${path}.`.startsWith(`${this.path}.`));
  }

  at<Key extends keyof Value & string>(key: Key): Slot<Value[Key]> {
    return this.part(key, this.value[key], (whole, change) => ({ ...whole, [key]: change(whole[key]) }));
  }

  /** An entry of a dictionary, which may be absent. */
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
