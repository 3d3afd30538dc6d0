// A file input ignores what is inside a dropped folder, so a drop is read entry by entry.

export interface PickedFile {
  /** Its name, after those of the dropped folders that it is in. */
  path: string;
  file: File;
}

const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

/** A reader gives a folder's entries in parts, and an empty part at the end. */
async function entriesIn(reader: FileSystemDirectoryReader): Promise<FileSystemEntry[]> {
  const part = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  return part.length > 0 ? [...part, ...(await entriesIn(reader))] : [];
}

export async function filesIn(entries: FileSystemEntry[]): Promise<PickedFile[]> {
  const files: PickedFile[] = [];
  for (const entry of entries) {
    if (isFolder(entry)) files.push(...(await filesIn(await entriesIn(entry.createReader()))));
    if (isFile(entry)) {
      const file = await new Promise<File>((resolve, reject) => entry.file(resolve, reject));
      files.push({ path: entry.fullPath.slice(1), file });
    }
  }
  return files;
}
