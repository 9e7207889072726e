// Runs before the game, in syntax that any browser reads. Without its root element the game does not start.
(function turnAwayOldBrowsers() {
  // Between them, these came with Chrome 100, Safari 15.4 and Firefox 125.
  if (window.AbortSignal && AbortSignal.prototype.throwIfAborted && window.Intl && Intl.Segmenter) return;
  document.body.innerHTML =
    '<main style="max-width:28em;margin:15vh auto;padding:1em;border-radius:1em;color:#14122b;background:#fff4dc">' +
    '<h1>Oscurilandia</h1><br>' +
    '<p lang="en">This browser is too old for the game. Update it, or open the link on another device. ' +
    'It needs Safari or iOS 15.4, Chrome 100 or Firefox 125, or later.</p><br>' +
    '<p lang="es">Este navegador es demasiado antiguo para el juego. Actualízalo, o abre el enlace en otro aparato. ' +
    'Necesita Safari o iOS 15.4, Chrome 100 o Firefox 125, o posterior.</p></main>';
})();
