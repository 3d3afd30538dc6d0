// Storybook's own window. It has its own copy of React, and no JSX runtime for ours.
import { createElement, type ChangeEvent } from 'react';
import { addons, types, useGlobals } from 'storybook/manager-api';
import { create } from 'storybook/theming';

const DATE_LABEL = '日期 Date';
const MINUTE_MS = 60_000;

/** As a `datetime-local` input writes it, in the reader's zone. */
const localText = (time: number) =>
  new Date(time - new Date(time).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);

function DateTool() {
  const [globals, updateGlobals] = useGlobals();
  const date = Number(globals.date);
  const input = createElement('input', {
    type: 'datetime-local',
    max: '9999-12-31T23:59',
    value: date ? localText(date) : '',
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) =>
      updateGlobals({ date: new Date(target.value).getTime() || 0 }),
    style: { font: 'inherit', color: 'inherit', border: '1px solid #d5dbe0', borderRadius: 4, padding: 3 },
  });
  const style = { display: 'flex', alignItems: 'center', gap: 6, fontSize: 12, whiteSpace: 'nowrap' };
  return createElement(
    'label',
    { style: { ...style, color: '#5c6570', fontWeight: 700 } },
    DATE_LABEL,
    input,
  );
}

addons.setConfig({
 layoutCustomisations: {
 // Only blocks have controls.
 showPanel: ({ storyId }, isShown) => isShown && Boolean(storyId?.startsWith('blocks-')) },
  theme: create({ base: 'light', brandTitle: 'Volute', brandUrl: './', brandTarget: '_self' }),
});

addons.register('volute', () =>
  addons.add('volute/date', { type: types.TOOL, title: DATE_LABEL, render: () => createElement(DateTool) }),
);
