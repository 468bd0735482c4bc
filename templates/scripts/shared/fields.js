// The typed row and column of the hole: the inputs #row and #col, and their message in #field-notice.
import { notice, wholeNumber } from "./address.js";
import { byId, say } from "./basics.js";

const NAMES = ["row", "col"];
const anyBad = () => NAMES.some((name) => byId(name).getAttribute("aria-invalid") === "true");

// `current()` is { k, row, col }, and `change` takes { row } or { col }. Returns the fields' view of a state.
export const holeFields = (current, change) => {
  let shown = null;
  const settled = {};
  let typing = null;

  for (const name of NAMES) {
    const field = byId(name);
    const take = ({ type }) => {
      const max = 2 ** current().k - 1;
      const value = wholeNumber(field.value, 0, max);
      if (type === "input" && !field.value && !field.validity.badInput) return;
      // On the way to typing 29, the hole went to 2. It goes back.
      const to = value ?? settled[name];
      typing = name;
      if (to !== current()[name]) change({ [name]: to });
      typing = null;
      if (type === "change") settled[name] = to;
      field.setAttribute("aria-invalid", value === undefined);
      notice(anyBad() ? say("bad_cell", { max }) : "", "field-notice");
    };
    field.oninput = field.onchange = take;
    field.setAttribute("aria-describedby", "field-notice");
  }

  // Only a new board rewrites the fields, so a frame of a playing one leaves the typing alone.
  return (state) => {
    const board = `${[state.k, state.row, state.col]}`;
    const lostItsMessage = anyBad() && !byId("field-notice").textContent;
    if (board === shown && !lostItsMessage) return;
    shown = board;
    for (const name of NAMES.filter((each) => each !== typing)) {
      settled[name] = state[name];
      Object.assign(byId(name), { max: 2 ** state.k - 1, value: state[name] }).removeAttribute("aria-invalid");
    }
  };
};
