// Says why the games cannot start. It is no module, so that it runs where modules do not.
{
  /** @param {string} id */
  const show = (id) =>
    document.querySelectorAll('section').forEach((part) => (part.hidden = part.id !== id));
  const isUnfit = typeof WebAssembly !== 'object' || location.protocol === 'file:';
  if (isUnfit) show('needs');
  const fail = () => !isUnfit && !document.getElementById('loading')?.hidden && show('unloaded');
  // While capturing, the window also hears of a script that could not be fetched.
  window.addEventListener('error', fail, true);
  window.addEventListener('unhandledrejection', fail);
}
