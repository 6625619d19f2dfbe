// The time of day in a test's core.
import { test } from './phone';

const usualEnvironment = process.env;
// A zone is less than 24 hours from UTC, so in the first hour of a day it is the noon of the day before.
const hoursPastNoon = (new Date().getUTCHours() || 24) - 12;

/** Gives the cores that start from now on a time zone where it is about noon, and `hours` more. */
export function setCoreTime(hours: number) {
  process.env = { ...usualEnvironment, TZ: `ZONE${hoursPastNoon - hours}` };
}

/** Keeps a file's tests from running across midnight by chance. */
export function stayAtNoon() {
  test.beforeEach(() => setCoreTime(0));
  test.afterEach(() => void (process.env = usualEnvironment));
}
