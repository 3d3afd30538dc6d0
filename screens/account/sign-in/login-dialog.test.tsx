import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { screens } from 'virtual:catalogues';
import { loadCatalogue, Messages } from '../../../i18n';
import { ApiError } from '../../../services/client';
import { renderInMall } from '../../../tests/support/render';
import LoginDialog from './login-dialog';

async function openDialog(options = {}) {
  await loadCatalogue(screens, 'zh');
  const dialog = (
    <Messages source={screens}>
      <LoginDialog onClose={vi.fn()} />
    </Messages>
  );
  return renderInMall(dialog, { language: 'zh', market: 'zh', ...options });
}
const MAILS_CODES = { '/capabilities': { features: ['passwordReset'] } };
const press = (name) => userEvent.click(screen.getByRole('button', { name }));
const field = (label) => screen.getByLabelText(label);
const problems = () => screen.queryAllByRole('alert').map(({ textContent }) => textContent);

async function fill(label, text) {
  await userEvent.click(field(label));
  if (text) await userEvent.paste(text);
}

it.each([
  ['邮箱', '', '请输入邮箱'],
  ['邮箱', 'buyer@example', '邮箱格式错误'],
  ['密码', 'NoSymbol123', '大小写字母、数字和特殊符号，长度 8-20 位'],
  ['密码', `a1!${'x'.repeat(18)}`, '大小写字母、数字和特殊符号，长度 8-20 位'],
  ['手机号', '12345678901', '手机号格式错误'],
  ['验证码', '', '验证码不能为空'],
  ['姓名', '   ', '请输入姓名'],
])('checks %s with %j on leaving it, not before', async (label, text, message) => {
  await openDialog();
  await press('立即注册');
  await fill(label, text);
  expect(problems()).not.toContain(message);
  await userEvent.tab();
  await waitFor(() => expect(problems()).toContain(message));
});

it('checks the agreement as soon as it changes, and sends nothing while the form is incomplete', async () => {
  const { calls } = await openDialog();
  await press('立即注册');
  await userEvent.dblClick(screen.getByRole('checkbox'));
  await waitFor(() => expect(problems()).toContain('请阅读服务协议'));
  await press('注册');
  await waitFor(() => expect(problems()).toHaveLength(9));
  expect(calls.map(({ path }) => path)).not.toContain('/app/login');
});

it('keeps to 50 characters, and says so when that cuts a pasted text', async () => {
  await openDialog();
  await press('立即注册');
  await fill('姓名', `${'名'.repeat(50)}\n`);
  expect(screen.queryByText(/未粘贴/)).toBeNull();
  await fill('工作单位', '矿'.repeat(51));
  await screen.findByText('此栏最多 50 个字符，超出的部分未粘贴。');
  expect(field('工作单位').value).toHaveLength(50);
});

it('says that two new passwords differ, until either is corrected', async () => {
  await openDialog({ replies: MAILS_CODES });
  await userEvent.click(await screen.findByRole('button', { name: /^忘记密码/ }));
  await fill('新密码', 'Secret#12');
  await fill('确认新密码', 'Secret#123');
  await userEvent.tab();
  await waitFor(() => expect(problems()).toContain('两次输入的新密码不一致'));
  await userEvent.type(field('新密码'), '3');
  await waitFor(() => expect(problems()).not.toContain('两次输入的新密码不一致'));
});

it('counts 60 seconds down; switching the mode stops that and clears the form', async () => {
  let now = 0;
  await openDialog({ clock: { now: () => now }, replies: { '/app/getCode': {}, ...MAILS_CODES } });
  await press('立即注册');
  await fill('邮箱', 'new@example.com');
  await fill('验证码', '');
  await userEvent.tab();
  await press('获取验证码');
  expect((await screen.findByRole('button', { name: '60 秒后重发' })).disabled).toBe(true);
  expect(screen.getByRole('status').textContent).toBe('验证码已发送至 new@example.com');

  now = 60_000;
  await userEvent.click(await screen.findByRole('button', { name: '获取验证码' }, { timeout: 20_000 }));
  await screen.findByRole('button', { name: '60 秒后重发' });

  await press('去登录');
  expect(field('邮箱').value).toBe('');
  await press('立即注册');
  expect(screen.getByRole('button', { name: '获取验证码' }).disabled).toBe(false);
});

it.each([
  [new ApiError({ kind: 'refused', code: '21003' }, '账号或密码错误'), '账号或密码错误'],
  [new ApiError({ kind: 'network', timedOut: false }), '哎呀，网络走丢了'],
])('stays open with what was typed when logging in fails: %#', async (error, message) => {
  const { calls } = await openDialog({ replies: { '/app/login': () => Promise.reject(error) } });
  await fill('邮箱', 'buyer@example.com');
  await fill('密码', 'Secret#123');
  await press('登录');
  await waitFor(() => expect(problems()).toEqual([message]));
  expect(field('密码').value).toBe('Secret#123');
  expect(calls.at(-1).params).toEqual({
    email: 'buyer@example.com',
    password: 'Secret#123',
    type: 2,
    terminal: 5,
    verificationCode: '',
    name: '',
    workUnit: '',
    position: '',
    mineLocation: '',
    phone: '',
    groupName: '',
  });
});

it('offers neither a reset nor demo accounts on a server that has none', async () => {
  await openDialog();
  expect(screen.queryByText(/忘记密码|演示账号/)).toBeNull();
});

it('leaves a short password for the server to judge when logging in', async () => {
  const refusal = new ApiError({ kind: 'refused', code: '21003' }, '账号或密码错误');
  await openDialog({ replies: { '/app/login': () => Promise.reject(refusal) } });
  await fill('邮箱', 'einkauf@müller.example');
  await fill('密码', 'short');
  await press('登录');
  await waitFor(() => expect(problems()).toEqual(['账号或密码错误']));
});

it('takes the typed email to the reset form and back, but not to registration', async () => {
  await openDialog({ replies: MAILS_CODES });
  await fill('邮箱', 'buyer@example.com');
  for (const link of [/忘记密码/, '去登录']) {
    await press(link);
    expect(field('邮箱').value).toBe('buyer@example.com');
  }
  await press('立即注册');
  await press('去登录');
  expect(field('邮箱').value).toBe('');
});
