import { type OrderBook, submitter } from '../../../engine/orders/order-book.ts';
import { amend, steeredAs } from './amend.ts';
import { altersTheMove, type Clause, type FleetOrderContext, type Order, type Orders } from './clauses.ts';
import { hazardsIn, laterHazards } from './hazards.ts';
import { cautionRemarks, cutRemarks } from './helm-remarks.ts';
import { eachInForce, ordersInForce } from './intentions.ts';
import { print } from './print.ts';
import { forecastFor } from './shared-forecast.ts';
import { steeredBy } from './subjects.ts';
import { remarksOn } from './warnings.ts';

function hasHazards(clause: Clause): boolean {
  return clause.kind === 'torpedo' ? clause.launch?.kind === 'aimed' : altersTheMove(clause);
}

function warnings(context: FleetOrderContext, orders: Orders, before: FleetOrderContext): string[] {
  const remarks = orders.flatMap((order) => remarksOn(context, order));
  const moved = orders
    .filter(({ clauses }) => clauses.some(hasHazards))
    .flatMap(({ subject }) => steeredAs(context, subject).flatMap(({ ships }) => ships.map(({ id }) => id)));
  if (moved.length === 0) return remarks;
  const ahead = forecastFor(context);
  const concerned = ({ id }: { id: string }): boolean => moved.includes(id);
  return [
    ...cutRemarks(context, before.plan),
    ...remarks,
    ...cautionRemarks(
      context,
      ahead.after,
      steeredBy(context).filter(({ leader }) => concerned(leader)),
    ),
    ...hazardsIn(context, ahead, concerned),
    ...laterHazards(context, ahead, concerned),
  ];
}

export const ORDER_BOOK: OrderBook<FleetOrderContext, Order> = {
  amend,
  print,
  ordersInForce,
  eachInForce,
  defaults: ['hold speed', 'steady', 'fire at will'],
  warnings,
};

export const submit = submitter(ORDER_BOOK);
