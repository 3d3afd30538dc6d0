/** An import must use the bytes that were checked, even if the file is saved again meanwhile. */
export const copyFile = async (file: File): Promise<File> => new File([await file.arrayBuffer()], file.name);
