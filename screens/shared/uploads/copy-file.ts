/** For a file that is sent twice. A browser refuses to read a picked file again once it has changed on disk. */
export const copyFile = async (file: File): Promise<File> => new File([await file.arrayBuffer()], file.name);
