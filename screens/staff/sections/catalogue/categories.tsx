import { ArrowDown, ArrowUp, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { cx } from '../../../../blocks/kit/theme/class-names';
import { muted } from '../../../../blocks/kit/theme/text.css';
import { Button, IconButton } from '../../../../blocks/kit/ui/button';
import { Loaded } from '../../../../blocks/kit/ui/loaded';
import { Panel } from '../../../../blocks/kit/ui/panel';
import { SkeletonLines } from '../../../../blocks/kit/ui/skeleton';
import { StateMessage } from '../../../../blocks/kit/ui/state-message';
import { useToast } from '../../../../blocks/kit/ui/toast';
import { useText } from '../../../../i18n';
import { useRefresh, useSend } from '../../../../services/client';
import { getClassifyTree, getFirstClassify } from '../../../../services/contract/catalogue/categories';
import { request } from '../../../../services/contract/endpoint';
import * as api from '../../../../services/contract/staff/categories';
import { NEW_RECORD } from '../../editor/record-editor';
import { FormDialog } from '../../form/form-dialog';
import { ChoiceInput } from '../../form/inputs';
import { PictureInput } from '../../form/picture-inputs';
import { TextsInput } from '../../form/texts-input';
import { useNames } from '../../form/use-names';
import * as css from './categories.css';
import { subtreeOf, useCategories } from './use-categories';

type Category = api.CategoryRecord;

interface DialogProps {
  category: Category;
  all: Category[];
  onClose: () => void;
}

const newUnder = (parent?: Category): Category => ({
  ...NEW_RECORD,
  parentId: parent?.id ?? 0,
  depth: (parent?.depth ?? 0) + 1,
  name: {},
  image: '',
  productCount: 0,
});

function CategoryForm({ category, all, onClose }: DialogProps) {
  const t = useText();
  const send = useSend();
  const { read } = useNames();
  const moved = category.id ? subtreeOf(category, all) : [category];
  const levels = Math.max(...moved.map(({ depth }) => depth)) - category.depth + 1;
  const parents = useCategories().choices.filter(
    ({ id, depth }) => depth + levels <= api.CATEGORY_LEVELS && !moved.some((each) => each.id === id),
  );
  const latest = async () =>
    (await send(request(api.getCategoryRecords))).find(({ id }) => id === category.id);
  return (
    <FormDialog
      size="lg"
      title={category.id ? t('staff.record.edit', { name: read(category.name) }) : t('staff.categories.new')}
      submitLabel={t('staff.save')}
      endpoint={api.saveCategory}
      initial={category}
      latest={category.id ? latest : undefined}
      onClose={onClose}
    >
      {(form) => (
        <>
          <TextsInput name={{ 'staff.name': form.at('name') }} />
          <ChoiceInput
            label={t('staff.categories.parent')}
            hint={t('staff.categories.parentHint', { levels: api.CATEGORY_LEVELS })}
            choices={[{ id: 0, name: t('staff.categories.top') }, ...parents]}
            slot={form.at('parentId')}
          />
          <PictureInput label={t('staff.picture')} slot={form.at('image')} />
        </>
      )}
    </FormDialog>
  );
}

function DeleteForm({ category, onClose }: DialogProps) {
  const t = useText();
  const { read } = useNames();
  const { id, revision, parentId, productCount } = category;
  const others = useCategories().choices.filter((choice) => choice.id !== id);
  return (
    <FormDialog
      danger
      title={t('staff.record.delete', { name: read(category.name) })}
      submitLabel={t('staff.delete')}
      endpoint={api.deleteCategory}
      initial={{ id, revision, moveToId: productCount > 0 ? parentId : 0 }}
      onClose={onClose}
    >
      {(form) => (
        <>
          <p>{t('staff.categories.deleteDetail')}</p>
          {productCount > 0 && (
            <ChoiceInput
              required
              label={t('staff.categories.moveTo', { count: productCount })}
              choices={others}
              slot={form.at('moveToId')}
            />
          )}
        </>
      )}
    </FormDialog>
  );
}

interface BranchProps {
  all: Category[];
  parentId: number;
  onEdit: (category: Category) => void;
  onDelete: (category: Category) => void;
  onReorder: (category: Category, before: Category) => void;
}

function Branch(props: BranchProps) {
  const { all, parentId, onEdit, onDelete, onReorder } = props;
  const t = useText();
  const { read } = useNames();
  const siblings = all.filter((category) => category.parentId === parentId);
  return (
    <ul className={cx(parentId > 0 && css.branch)}>
      {siblings.map((category, index) => {
        const [previous, next] = [siblings[index - 1], siblings[index + 1]];
        const subtree = subtreeOf(category, all);
        const name = read(category.name);
        const buttons = [
          {
            icon: ArrowUp,
            label: 'staff.categories.up',
            act: previous && (() => onReorder(category, previous)),
          },
          { icon: ArrowDown, label: 'staff.categories.down', act: next && (() => onReorder(next, category)) },
          {
            icon: Plus,
            label: 'staff.categories.addUnder',
            act: category.depth < api.CATEGORY_LEVELS ? () => onEdit(newUnder(category)) : undefined,
          },
          { icon: Pencil, label: 'staff.record.edit', act: () => onEdit(category) },
          {
            icon: Trash2,
            label: 'staff.record.delete',
            act: subtree.length === 1 ? () => onDelete(category) : undefined,
          },
        ];
        return (
          <li key={category.id}>
            <div className={css.row}>
              <span className={css.name}>
                <span className={cx(parentId === 0 && css.topName)}>{name}</span>{' '}
                <span className={muted}>
                  {t('staff.categories.products', {
                    count: subtree.reduce((sum, each) => sum + each.productCount, 0),
                  })}
                </span>
              </span>
              <span className={css.buttons}>
                {buttons.map(({ icon, label, act }) => (
                  <IconButton
                    key={label}
                    size="sm"
                    icon={icon}
                    label={t(label, { name })}
                    className={cx(!act && css.absent)}
                    onClick={act}
                  />
                ))}
              </span>
            </div>
            {subtree.length > 1 && <Branch {...props} parentId={category.id} />}
          </li>
        );
      })}
    </ul>
  );
}

export default function Categories() {
  const t = useText();
  const send = useSend();
  const toast = useToast();
  const refresh = useRefresh();
  const { state } = useCategories();
  const [editing, setEditing] = useState<Category>();
  const [deleting, setDeleting] = useState<Category>();

  function finish() {
    setEditing(undefined);
    setDeleting(undefined);
    void refresh(api.getCategoryRecords, getFirstClassify, getClassifyTree);
  }

  function reorder({ id }: Category, before: Category) {
    send(request(api.reorderCategory, { id, beforeId: before.id }))
      .catch(toast.error)
      .finally(finish);
  }

  return (
    <>
      <p className={muted}>{t('staff.categories.about')}</p>
      <div>
        <Button icon={Plus} onClick={() => setEditing(newUnder())}>
          {t('staff.categories.new')}
        </Button>
      </div>
      <Loaded state={state} skeleton={<SkeletonLines count={8} height={36} />}>
        {(all) => (
          <Panel>
            {all.length === 0 ? (
              <StateMessage compact title={t('staff.nothing')} />
            ) : (
              <Branch all={all} parentId={0} onEdit={setEditing} onDelete={setDeleting} onReorder={reorder} />
            )}
            {editing && <CategoryForm category={editing} all={all} onClose={finish} />}
            {deleting && <DeleteForm category={deleting} all={all} onClose={finish} />}
          </Panel>
        )}
      </Loaded>
    </>
  );
}
