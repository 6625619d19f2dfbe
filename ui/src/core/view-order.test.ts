import { expect, test } from 'vitest';
import { ViewOrder } from './view-order';

const kept = (order: ViewOrder, numbers: number[]): number[] => numbers.filter((one) => order.admit(one));

test('a view that has been overtaken is dropped, and lets no other old one in', () => {
  expect(kept(new ViewOrder(), [1, 4, 2, 3, 5])).toEqual([1, 4, 5]);
  expect(kept(new ViewOrder({ admitsEqual: true }), [1, 4, 2, 3, 5])).toEqual([1, 4, 5]);
});

test('an equal number is dropped unless it is asked for', () => {
  expect(kept(new ViewOrder(), [0, 1, 1, 2])).toEqual([1, 2]);
  expect(kept(new ViewOrder({ admitsEqual: true }), [0, 1, 1, 2])).toEqual([0, 1, 1, 2]);
});

test('after a reset the numbers may start again', () => {
  const order = new ViewOrder();
  order.admit(9);
  order.reset();
  expect(kept(order, [2, 1, 3])).toEqual([2, 3]);
});
