import { MAX_FIELD_LENGTH } from '../../contract/people/account-rules';
import { canonicalEmail } from '../../contract/people/email-address';
import type * as StaffAccounts from '../../server/people/staff/staff-accounts';
import { ExitCode, readArgs, readChoices, UsageError } from './command';
import { withOpenMall, MALL_HELP, MALL_OPTIONS, type MallCommand } from '../mall/with-open-mall';
import { STAFF_ROLES, type StaffRole } from '../../contract/staff/permissions';

const HELP = `Usage: volute staff add EMAIL [--name NAME] [--role ROLE] [options]
       volute staff reset EMAIL [options]
       volute staff remove EMAIL [options]

  add         Creates a member of staff, and prints their password
  reset       Prints a new password, and signs them out everywhere
  remove      Signs them out for good; reset lets them back in

  --name NAME Shown in the action log; default the part of EMAIL before the @
  --role ROLE Any of ${STAFF_ROLES.join(', ')}; default administrator
${MALL_HELP}`;

const OPTIONS = {
  name: { type: 'string' },
  role: { type: 'string', multiple: true },
  ...MALL_OPTIONS,
} as const;

const passwordMessage = (email: string, password: string) =>
  `${email} can log in at /pc/#/staff with this password, which is shown only now:\n\n  ${password}\n`;

const NONE_LEFT = '\nThe mall now has no administrator. Add one with “volute staff add”.';

/** Each subcommand returns the text to print. */
const SUBCOMMANDS = new Map<
  string,
  (staff: typeof StaffAccounts, email: string, name: string, roles: StaffRole[]) => Promise<string>
>([
  [
    'add',
    async (staff, email, name, roles) => passwordMessage(email, await staff.addStaff(email, name, roles)),
  ],
  ['reset', async (staff, email) => passwordMessage(email, await staff.resetStaff(email))],
  [
    'remove',
    async (staff, email) =>
      `${email} can no longer log in.${(await staff.removeStaff(email)) ? '' : NONE_LEFT}`,
  ],
]);

export const staffCommand: MallCommand = ({ checkCanvas }) => ({
  name: 'staff',
  summary: 'Add or remove a member of staff',
  help: HELP,
  async run(args) {
    const { values, positionals } = readArgs({ args, options: OPTIONS, allowPositionals: true });
    const [verb = '', typedEmail, ...extra] = positionals;
    const act = SUBCOMMANDS.get(verb);
    if (!act || !typedEmail || extra.length > 0)
      throw new UsageError('Give add, reset or remove, and one email address.');

    const email = canonicalEmail(typedEmail);
    if (!email) throw new UsageError(`“${typedEmail}” is not an email address.`);
    const name = values.name?.trim() || email.slice(0, email.indexOf('@'));
    if (Math.max(typedEmail.trim().length, name.length) > MAX_FIELD_LENGTH)
      throw new UsageError(`An email address or a name has at most ${MAX_FIELD_LENGTH} characters.`);

    const roles = readChoices('--role', values.role ?? ['administrator'], STAFF_ROLES);
    if (values.role && verb !== 'add')
      throw new UsageError('--role goes with add. Change roles at the staff desk.');
    const [staff, { withActionLog }] = await Promise.all([
      import('../../server/people/staff/staff-accounts'),
      import('../mall/action-log'),
    ]);
    const work = () =>
      withActionLog(`/staff/${verb}`, { email, roles: values.role && roles }, () =>
        act(staff, email, name, roles),
      );
    console.log(await withOpenMall({ ...values, checkCanvas, mustExist: verb !== 'add' }, work));
    return ExitCode.ok;
  },
});
