// Runs before the game, in syntax that any browser reads. Without its root element the game does not start.
(function turnAwayOldBrowsers() {
  // Between them, these came with Chrome 100, Safari 15.4 and Firefox 125.
  if (window.AbortSignal && AbortSignal.prototype.throwIfAborted && window.Intl && Intl.Segmenter) return;
  document.body.innerHTML =
    '<main style="max-width:28em;margin:15vh auto;padding:1em;border-radius:1em;color:#14122b;background:#fff4dc">' +
    '<h1>Oscurilandia</h1><br><p></p></main>';
  document.querySelector('main p').textContent = document.querySelector('meta[name=too-old]').content;
})();
