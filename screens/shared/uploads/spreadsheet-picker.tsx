import { FileDrop } from './file-drop';

interface SpreadsheetPickerProps {
  label: string;
  hint: string;
  busy: boolean;
  onPick: (file: File) => void;
}

/** Lets the user choose or drop one spreadsheet. */
export const SpreadsheetPicker = ({ onPick, ...area }: SpreadsheetPickerProps) => (
  <FileDrop {...area} accept=".csv,.tsv,.txt,.xlsx" onPick={([file]) => onPick(file)} />
);
