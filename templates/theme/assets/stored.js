// Writes `text`, if given, to "localStorage" or "sessionStorage", and returns what is there.
Tromino.stored = (storage, key, text) => {
  "use strict";
  try {
    if (text !== undefined) window[storage].setItem(key, text);
    return window[storage].getItem(key);
  } catch {
    // Storage may be blocked or full. The page then works, and forgets.
    return null;
  }
};
