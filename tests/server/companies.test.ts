import { Code } from '../../services/contract/codes';
import { getAddresses, saveAddress, updateAddress } from '../../services/contract/people/addresses';
import * as api from '../../services/contract/people/companies';
import { getUser } from '../../services/contract/people/user';
import * as desk from '../../services/contract/staff/companies';
import { disableBuyer } from '../../services/contract/staff/moderation';
import { approveBuyer, confirmTransfer, rejectBuyer } from '../../services/contract/staff/trade';
import { AuditStatus } from '../../services/contract/states';
import { submitAfterSale } from '../../services/contract/trade/after-sale';
import { submitOrder } from '../../services/contract/trade/checkout';
import { cancelOrder, confirmReceipt, getOrder, getOrders } from '../../services/contract/trade/orders';
import { demoPay } from '../../services/contract/trade/payment';
import { findMarket } from '../../services/server/people/markets/markets';
import { DAY } from '../../services/server/platform/durations';
import { newCompany } from '../support/company';
import { ADDRESS, codeOf, settle, submissionOf, tradingMall } from '../support/trade';

const { mall, trade } = await tradingMall();
const item = await trade.newItem({ stock: 1000 });

const invite = (manager, email, roles = ['requester'], orderLimit = 500) =>
  manager.call(api.inviteMember, { email, roles, orderLimit });
const join = async (manager, buyer, roles) =>
  buyer.call(api.acceptInvitation, await invite(manager, buyer.account.email, roles));
const memberOf = async (member) =>
  (await member.call(api.getCompany)).members.find(({ buyerUserId }) => buyerUserId === member.account.id);
const orderIdsOf = async (buyer) => (await buyer.call(getOrders)).list.map(({ orderId }) => orderId);
const messageOf = async (caller, ...call) => (await caller.attempt(...call)).message;
const lastMail = () => mall.sentMail.at(-1);

describe('founding', () => {
  test.each([0, 1])(
    'copies the addresses, and shares earlier orders only if asked: %i',
    async (ifShareRecords) => {
      const [founder, colleague] = [await trade.newBuyer({ growth: 9000 }), await mall.newBuyer()];
      const { orderId } = await trade.order(founder, [item]);
      await founder.call(api.foundCompany, { name: 'Founded Mining', ifShareRecords });
      await join(founder, colleague);

      expect((await memberOf(founder)).roles).toEqual(['administrator', 'approver']);
      expect((await colleague.call(getAddresses)).list).toMatchObject([
        { address: ADDRESS.address, ifDefault: 1 },
      ]);
      expect((await colleague.call(getUser)).growth).toBe(9000);
      expect(await orderIdsOf(founder)).toEqual([orderId]);
      expect(await orderIdsOf(colleague)).toEqual(ifShareRecords ? [orderId] : []);
    },
  );

  test('is for an approved buyer who has no company, so a repeat makes no second one', async () => {
    const [pending, founder] = [
      await mall.newBuyer({ auditStatus: AuditStatus.unaudited }),
      await mall.newBuyer(),
    ];
    const name = { name: 'Only Once' };
    expect(await codeOf(pending, api.foundCompany, name)).toBe(Code.notApproved);
    expect(await codeOf(trade.staff, api.foundCompany, name)).toBe(Code.notApproved);
    const codes = await Promise.all([1, 2].map(() => codeOf(founder, api.foundCompany, name)));
    expect(new Set(codes)).toEqual(new Set([Code.ok, Code.forbidden]));
    expect((await trade.staff.call(desk.getStaffCompanies, { search: 'only once' })).total).toBe(1);
  });
});

describe('an invitation', () => {
  test('to an address with no account approves it on joining, until it leaves', async () => {
    const { manager, companyId } = await newCompany(mall, { market: 'fr', priceGroupId: 2 });
    const { invitationId } = await invite(manager, 'New.Colleague@Example.com');
    expect(lastMail()).toMatchObject({
      to: 'new.colleague@example.com',
      subject: 'You are invited to join Test Mining',
    });
    expect(lastMail().text).toMatch(new RegExp(`register.*#/company\\?invitationId=${invitationId}$`, 's'));

    const joiner = await mall.newBuyer({
      email: 'new.colleague@example.com',
      auditStatus: AuditStatus.unaudited,
    });
    await joiner.call(api.acceptInvitation, { invitationId });
    expect(await joiner.call(getUser)).toMatchObject({ auditStatus: 1, marketInfo: { currency: 'EUR' } });
    expect(await joiner.call(api.getMembership)).toMatchObject({
      companyId,
      roles: ['requester'],
      orderLimit: 500,
    });
    expect((await settle(joiner, [item])).breakdown).toEqual((await settle(manager, [item])).breakdown);

    await joiner.call(api.removeMember, { buyerUserId: joiner.account.id });
    expect((await mall.as(joiner.account.email)).account).toEqual(joiner.account);
    expect(await messageOf(joiner, api.acceptInvitation, { invitationId })).toMatch(/already been used/);
  });

  test('is refused once it is withdrawn, declined or expired, and sending it again renews it', async () => {
    const { manager } = await newCompany(mall);
    const buyer = await mall.newBuyer();
    const refusalOf = (sent) => messageOf(buyer, api.acceptInvitation, sent);

    const withdrawn = await invite(manager, buyer.account.email);
    await manager.call(api.withdrawInvitation, withdrawn);
    expect(await refusalOf(withdrawn)).toMatch(/withdrawn/);
    const declined = await invite(manager, buyer.account.email);
    await buyer.call(api.declineInvitation, declined);
    expect(await refusalOf(declined)).toMatch(/declined/);

    const start = mall.clock.now();
    mall.clock.advance(-15 * DAY);
    const expired = await invite(manager, buyer.account.email);
    mall.clock.set(start);
    expect(await refusalOf(expired)).toMatch(/expired/);
    expect((await buyer.call(api.getMembership)).companyId).toBe(0);

    expect(await invite(manager, buyer.account.email, ['accounts'])).toEqual(expired);
    await buyer.call(api.acceptInvitation, expired);
    expect(await memberOf(buyer)).toMatchObject({ roles: ['accounts'], orderLimit: 0 });
    expect(await codeOf(manager, api.withdrawInvitation, expired)).toBe(Code.invitationClosed);
  });

  test('tells the sender nothing of the account, which may be unable to accept', async () => {
    const [{ manager }, other] = [await newCompany(mall), await newCompany(mall)];
    const rejected = await mall.newBuyer({ auditStatus: AuditStatus.rejected });
    const refusals = [];
    for (const invitee of [other.requester, rejected, trade.staff]) {
      refusals.push(
        await messageOf(invitee, api.acceptInvitation, await invite(manager, invitee.account.email)),
      );
    }
    expect(refusals.join('\n')).toMatch(/Leave it first\n.*not approved.*\n.*staff account/);
    expect((await manager.call(api.getCompany)).members).toHaveLength(3);
  });

  test.each([
    [{ email: 'no address' }, /valid email/],
    [{ roles: [] }, /roles/],
    [{ roles: ['owner'] }, /roles/],
    [{ orderLimit: -1 }, /orderLimit/],
    [{ orderLimit: 10.005 }, /too many decimals/],
    [{ email: 'Planner@example.com' }, /member already/],
  ])('refuses %j', async (fault, message) => {
    const manager = await mall.as('manager@example.com');
    const sent = { email: 'someone@example.com', roles: ['requester'], ...fault };
    expect(await messageOf(manager, api.inviteMember, sent)).toMatch(message);
  });
});

describe('members', () => {
  test('share one address book with one default', async () => {
    const { manager, requester, payables } = await newCompany(mall);
    const { receiveId } = await requester.call(saveAddress, { ...ADDRESS, ifDefault: 1 });
    await manager.call(updateAddress, { ...ADDRESS, receiveId, address: '2 Test Road', ifDefault: 1 });
    expect((await payables.call(getAddresses)).list).toMatchObject([
      { address: '2 Test Road', ifDefault: 1 },
      { ifDefault: 0 },
    ]);
    expect(await codeOf(payables, saveAddress, ADDRESS)).toBe(Code.forbidden);
  });

  test('act on a colleague’s order as their roles allow', async () => {
    const { manager, requester, payables, newMember } = await newCompany(mall);
    const peer = await newMember('Peer', 'requester');
    const place = async (until) => ({ orderId: (await trade.order(requester, [item], until)).orderId });
    const [toPay, toCancel, shipped] = [await place(), await place(), await place('shipped')];
    const claim = {
      ...shipped,
      afterType: 1,
      goodsState: 1,
      returnReason: 'x',
      skus: [{ ...item, number: 1 }],
    };
    expect(await payables.call(getOrder, toPay)).toMatchObject({ buyerName: 'Test requester' });

    for (const [endpoint, params, refused, allowed] of [
      [demoPay, { ...toPay, type: 2 }, peer, payables],
      [cancelOrder, toCancel, peer, manager],
      [confirmReceipt, shipped, payables, peer],
      [submitAfterSale, claim, payables, peer],
      [submitOrder, submissionOf(await settle(payables, [item])), payables, peer],
    ]) {
      const codes = [await codeOf(refused, endpoint, params), await codeOf(allowed, endpoint, params)];
      expect([endpoint.path, ...codes]).toEqual([endpoint.path, Code.forbidden, Code.ok]);
    }
    expect((await manager.call(getUser)).growth).toBe(100);
  });

  test('lose the company’s records at once when removed, and get their own back', async () => {
    const { manager } = await newCompany(mall);
    const leaver = await trade.newBuyer({ priceGroupId: 2 });
    const ownAddresses = await leaver.call(getAddresses);
    const personal = await trade.order(leaver, [item]);
    await join(manager, leaver, ['administrator']);
    const { orderId } = await trade.order(leaver, [item]);
    const backDoor = await mall.newBuyer();
    const sentByLeaver = await invite(leaver, backDoor.account.email);
    expect(await orderIdsOf(leaver)).toEqual([orderId, personal.orderId]);

    await manager.call(api.removeMember, { buyerUserId: leaver.account.id });
    expect(lastMail()).toMatchObject({
      to: leaver.account.email,
      subject: expect.stringMatching(/no longer/),
    });
    expect(await orderIdsOf(leaver)).toEqual([personal.orderId]);
    expect(await leaver.call(getAddresses)).toEqual(ownAddresses);
    expect((await mall.as(leaver.account.email)).account).toEqual(leaver.account);
    expect(await codeOf(backDoor, api.acceptInvitation, sentByLeaver)).toBe(Code.invitationClosed);

    expect((await manager.call(getOrders)).list).toMatchObject([{ orderId, buyerName: leaver.account.name }]);
    await trade.staff.call(confirmTransfer, { orderId });
    expect(lastMail().to).toBe(manager.account.email);
  });

  test('always keep an administrator who can sign in', async () => {
    const { manager, newMember } = await newCompany(mall);
    const self = await memberOf(manager);
    await trade.staff.call(disableBuyer, {
      buyerUserId: (await newMember('Gone', 'administrator')).account.id,
    });
    expect(await messageOf(manager, api.removeMember, self)).toMatch(/needs an administrator/);
    expect(await messageOf(manager, api.updateMember, { ...self, roles: ['approver'] })).toMatch(
      /needs an admin/,
    );

    const second = await newMember('Second', 'administrator');
    const codes = await Promise.all([
      codeOf(manager, api.removeMember, { buyerUserId: second.account.id }),
      codeOf(second, api.removeMember, self),
    ]);
    expect(new Set(codes)).toEqual(new Set([Code.ok, Code.notFound]));
  });

  test('are not overwritten from a form that is out of date', async () => {
    const { manager, requester } = await newCompany(mall);
    const [member, company] = [await memberOf(requester), await manager.call(api.getCompany)];
    await manager.call(api.updateMember, { ...member, orderLimit: 50 });
    await manager.call(api.updateCompany, { ...company, name: 'Renamed' });
    expect(await codeOf(manager, api.updateMember, { ...member, orderLimit: 9000 })).toBe(Code.staleVersion);
    expect(await codeOf(manager, api.updateCompany, company)).toBe(Code.staleVersion);
    expect((await memberOf(requester)).orderLimit).toBe(50);
  });
});

describe('staff', () => {
  test('set up a company, invite its administrator and find it by a member', async () => {
    const { companyId } = await trade.staff.call(desk.saveCompany, { name: 'By Staff', marketId: 1 });
    const buyer = await mall.newBuyer();
    const { email, id: buyerUserId } = buyer.account;
    const sent = await trade.staff.call(desk.staffInviteMember, {
      companyId,
      email,
      roles: ['administrator'],
    });
    await buyer.call(api.acceptInvitation, sent);
    expect((await trade.staff.call(desk.getStaffCompanies, { search: email })).list).toMatchObject([
      { companyId, memberCount: 1 },
    ]);
    await trade.staff.call(desk.staffRemoveMember, { companyId, buyerUserId });
    expect((await trade.staff.call(desk.getStaffCompany, { companyId })).members).toEqual([]);
  });

  test('move a whole company, never one member, and no limit changes its currency', async () => {
    const { companyId, requester } = await newCompany(mall);
    const { id: marketId } = await mall.run(() => findMarket('esc'));
    const buyerUserId = requester.account.id;
    expect(await codeOf(trade.staff, approveBuyer, { buyerUserId, marketId })).toBe(Code.forbidden);
    expect(await codeOf(trade.staff, rejectBuyer, { buyerUserId, reason: 'x' })).toBe(Code.forbidden);

    const company = await trade.staff.call(desk.getStaffCompany, { companyId });
    await trade.staff.call(desk.saveCompany, { ...company, marketId, priceGroupId: 2 });
    expect((await mall.as(requester.account.email)).account).toMatchObject({
      marketId,
      priceGroupId: 2,
      orderLimit: 0,
    });
  });
});
