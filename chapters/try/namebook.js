// What the other scripts share. It is in old JavaScript, so that any browser can run it and say
// if it can't run the rest.
var Namebook = {
  readers: {},

  // The weights of a model that is kept inside another's, under a prefix.
  within: function (weights, prefix) {
    var own = {};
    for (var name in weights)
      if (name.indexOf(prefix) === 0) own[name.slice(prefix.length)] = weights[name];
    return own;
  },

  // Long work awaits this often. Now and then it lets the page draw itself and take clicks.
  breathe: function () {
    if (performance.now() - Namebook.breathedAt < 30) return null;
    return new Promise(function (resolve) {
      var channel = new MessageChannel(); // a timer would be slowed in a hidden tab
      channel.port1.onmessage = function () {
        Namebook.breathedAt = performance.now();
        resolve();
      };
      channel.port2.postMessage(null);
    });
  },
  breathedAt: 0,

  // A script that a browser can't parse, or that did not arrive, leaves its part undefined.
  canRun: function () {
    var parts = [
      "catalogue",
      "download",
      "sums",
      "people",
      "readPerson",
      "load",
      "random",
      "mixing",
      "shareIntervals",
      "readTable",
      "view",
      "showAnswer",
      "list",
      "start",
    ];
    var tasks = Object.keys(Namebook.catalogue || {});
    return (
      "DecompressionStream" in window &&
      parts.every(function (part) {
        return part in Namebook;
      }) &&
      tasks.every(function (task) {
        return task in Namebook.readers;
      })
    );
  },
};

addEventListener("DOMContentLoaded", function () {
  var canRun = Namebook.canRun();
  document.getElementById("cannot-run").hidden = canRun;
  document.getElementById("try-it").hidden = !canRun;
  if (canRun) Namebook.start();
});
