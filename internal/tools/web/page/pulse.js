'use strict';

// This worker sends a message for each tick, for as long as it is told to.
let timer;
addEventListener('message', ({ data: running }) => {
  clearInterval(timer);
  if (running) timer = setInterval(() => postMessage(null), 1000 / 60);
});
