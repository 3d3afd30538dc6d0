import { useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { ConfirmDialog } from './confirm-dialog';

interface ConfirmButtonProps extends Pick<
  ComponentProps<typeof Button>,
  'variant' | 'size' | 'icon' | 'disabled'
> {
  label: string;
  question: string;
  /** Explains what confirming will do. */
  children?: ReactNode;
  danger?: boolean;
  onConfirm: () => unknown;
}

/** A button that opens a confirmation dialog before it acts. */
export function ConfirmButton({ label, question, children, danger, onConfirm, ...look }: ConfirmButtonProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button variant="secondary" {...look} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <ConfirmDialog
          title={question}
          danger={danger}
          onConfirm={onConfirm}
          onClose={() => setAsking(false)}
        >
          {children}
        </ConfirmDialog>
      )}
    </>
  );
}
